/* Write records to one file, and pack those that came packed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/sink.h"

#include <errno.h>
#include <unistd.h>
#include <zstd.h>

#include "support/bytes.h"
#include "support/message.h"

enum
{
  /* This much fits in a record even if it does not shrink.  */
  MAX_BATCH = 60 << 10,
  SMALLEST_RING = 4 << 10
};

struct sink
{
  FILE *file;
  const char *name;
  uint64_t position;

  ZSTD_CStream *packer;
  bool may_pack;
  int level;
  uint32_t packed_in;
  size_t batch_size, batch_limit;
  uint8_t batch[MAX_BATCH];
};

static _Noreturn void
fail (const struct sink *sink)
{
  fatal ("%s: cannot be written: %s", sink->name, strerror (errno));
}

struct sink *
sink_open (FILE *file, const char *name, const struct recording *original)
{
  struct sink *sink = xcalloc (1, sizeof *sink);
  sink->file = file;
  sink->name = name;
  sink->batch_limit = SMALLEST_RING;
  if (!original)
    return sink;
  /* perf cannot unpack a file that was cut off before its features.  */
  sink->may_pack = original->form == FORM_PIPE
                   || original->features[FEATURE_COMPRESSED].size;
  sink->level = 1;
  /* Version, method, level, ratio, and the size of the ring buffer, beyond
     which perf will not unpack one record.  */
  struct cursor feature
      = { original->name, original->features[FEATURE_COMPRESSED] };
  if (feature.rest.size)
    {
      take_bytes (&feature, 8);
      sink->level = (uint8_t)take_number (&feature, 8);
      uint64_t ring = take_number (&feature, 4);
      sink->batch_limit = MIN (MAX (ring, SMALLEST_RING), MAX_BATCH);
    }
  return sink;
}

static void
put (struct sink *sink, const void *bytes, size_t size)
{
  if (size && fwrite (bytes, size, 1, sink->file) != 1)
    fail (sink);
  sink->position += size;
}

static uint64_t
header_word (uint32_t type, uint16_t misc, uint64_t body_size)
{
  return htole64 (type | (uint64_t)misc << 32
                  | (PERF_RECORD_HEADER_SIZE + body_size) << 48);
}

static void
pack_batch (struct sink *sink)
{
  if (sink->batch_size == 0)
    return;
  if (!sink->packer)
    {
      sink->packer = ZSTD_createCStream ();
      if (!sink->packer)
        fatal ("out of memory");
      ZSTD_initCStream (sink->packer, sink->level);
    }
  uint8_t packed[ZSTD_COMPRESSBOUND (MAX_BATCH) + 8] = { 0 };
  ZSTD_inBuffer in = { sink->batch, sink->batch_size, 0 };
  ZSTD_outBuffer out = { packed, sizeof packed - 8, 0 };
  size_t left = ZSTD_compressStream2 (sink->packer, &out, &in, ZSTD_e_flush);
  if (left)
    fatal ("%s: cannot compress: %s", sink->name, ZSTD_getErrorName (left));
  sink->batch_size = 0;

  /* The second kind tells its size, so that it can be padded.  */
  bool padded = sink->packed_in == PERF_RECORD_COMPRESSED2;
  size_t size = padded ? (out.pos + 7) / 8 * 8 : out.pos;
  uint64_t words[]
      = { header_word (sink->packed_in, 0, padded ? 8 + size : size),
          htole64 (out.pos) };
  put (sink, words, padded ? 16 : 8);
  put (sink, packed, size);
}

static void
add_to_batch (struct sink *sink, struct span bytes)
{
  for (struct cursor rest = { sink->name, bytes }; rest.rest.size;)
    {
      struct span piece = take_bytes (
          &rest, MIN (rest.rest.size, sink->batch_limit - sink->batch_size));
      memcpy (sink->batch + sink->batch_size, piece.bytes, piece.size);
      sink->batch_size += piece.size;
      if (sink->batch_size == sink->batch_limit)
        pack_batch (sink);
    }
}

void
sink_bytes (struct sink *sink, struct span bytes)
{
  pack_batch (sink);
  put (sink, bytes.bytes, bytes.size);
}

void
sink_perf_record (struct sink *sink, const struct perf_record *model,
                  const struct span *pieces, size_t count)
{
  uint64_t size = 0;
  for (size_t i = 0; i < count; i++)
    size += pieces[i].size;
  /* Split a record only if it must be.  */
  if (sink->batch_size + PERF_RECORD_HEADER_SIZE + size > sink->batch_limit)
    pack_batch (sink);
  if (model->packed_in)
    sink->packed_in = model->packed_in;

  void (*add) (struct sink *, struct span)
      = model->packed_in && sink->may_pack ? add_to_batch : sink_bytes;
  uint64_t header = header_word (model->type, model->misc, size);
  add (sink, (struct span){ (const uint8_t *)&header, sizeof header });
  for (size_t i = 0; i < count; i++)
    add (sink, pieces[i]);
}

void
sink_word (struct sink *sink, uint64_t word)
{
  word = htole64 (word);
  sink_bytes (sink, (struct span){ (const uint8_t *)&word, sizeof word });
}

void
sink_copy (struct sink *sink, const struct stream *from, uint64_t offset,
           uint64_t size)
{
  uint8_t buffer[1 << 16];
  for (uint64_t done = 0; done < size; done += sizeof buffer)
    {
      struct span piece = { buffer, MIN (size - done, sizeof buffer) };
      stream_read (from, offset + done, buffer, piece.size);
      sink_bytes (sink, piece);
    }
}

uint64_t
sink_position (struct sink *sink)
{
  pack_batch (sink);
  return sink->position;
}

void
sink_rewind (struct sink *sink)
{
  pack_batch (sink);
  if (fseek (sink->file, 0, SEEK_SET) != 0)
    fail (sink);
  sink->position = 0;
}

void
sink_close (struct sink *sink)
{
  pack_batch (sink);
  /* A pipe or a device cannot be synchronised.  */
  if (fflush (sink->file) != 0
      || (fsync (fileno (sink->file)) != 0 && errno != EINVAL)
      || fclose (sink->file) != 0)
    fail (sink);
  ZSTD_freeCStream (sink->packer);
  free (sink);
}
