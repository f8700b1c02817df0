/* Cut a stream into records, and unpack the compressed ones.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* All compressed records of a file are pieces of one zstd frame that never
   ends.  A record inside may start in one piece and end in another.  */

#include <zstd.h>
#include <zstd_errors.h>

#include "perf/stream.h"
#include "support/alloc.h"
#include "support/bytes.h"
#include "support/message.h"

enum
{
  BUFFER_SIZE = 1 << 18,
  MAX_WINDOW_LOG = 27 /* That of perf's highest level.  */
};

struct buffer
{
  size_t start, end; /* Of what has not been taken.  */
  uint8_t bytes[BUFFER_SIZE];
};

struct perf_reader
{
  const struct stream *stream;
  uint64_t next_read;
  struct buffer raw, unpacked;

  ZSTD_DStream *unpacker;
  ZSTD_inBuffer packed; /* Part of RAW.  */
  uint32_t packed_in;
  bool more_to_unpack;
  uint64_t packed_total, unpacked_total;
};

struct perf_reader *
perf_reader_new (const struct stream *stream)
{
  struct perf_reader *reader = xcalloc (1, sizeof *reader);
  reader->stream = stream;
  reader->next_read = stream->start;
  return reader;
}

void
perf_reader_free (struct perf_reader *reader)
{
  if (reader)
    ZSTD_freeDStream (reader->unpacker);
  free (reader);
}

uint64_t
perf_reader_position (const struct perf_reader *reader)
{
  return reader->next_read - (reader->raw.end - reader->raw.start);
}

/* Take the next record if all of it is there, or else make room for more.  */
static bool
take_whole_perf_record (const struct perf_reader *reader,
                        struct buffer *buffer, struct perf_record *item)
{
  struct span rest
      = { buffer->bytes + buffer->start, buffer->end - buffer->start };
  if (rest.size < PERF_RECORD_HEADER_SIZE
      || rest.size < read_unsigned (rest.bytes + 6, 2))
    {
      memmove (buffer->bytes, rest.bytes, rest.size);
      buffer->start = 0;
      buffer->end = rest.size;
      return false;
    }
  *item = take_perf_record (&(struct cursor){ reader->stream->path, rest });
  buffer->start += PERF_RECORD_HEADER_SIZE + item->body.size;
  return true;
}

static bool
take_raw_perf_record (struct perf_reader *reader, struct perf_record *item)
{
  struct buffer *raw = &reader->raw;
  while (!take_whole_perf_record (reader, raw, item))
    {
      size_t size = MIN (BUFFER_SIZE - raw->end,
                         reader->stream->end - reader->next_read);
      if (size == 0 && raw->end)
        corrupt (reader->stream->path);
      if (size == 0)
        return false;
      stream_read (reader->stream, reader->next_read, raw->bytes + raw->end,
                   size);
      reader->next_read += size;
      raw->end += size;
    }
  return true;
}

static void
skip_extra_data (struct perf_reader *reader, struct perf_record *item)
{
  if (!has_extra_data (item->type))
    return;
  item->extra_at = perf_reader_position (reader);
  item->extra_size
      = take_number (&(struct cursor){ reader->stream->path, item->body },
                     item->type == PERF_RECORD_AUXTRACE ? 8 : 4);
  if (item->extra_size > reader->stream->end - item->extra_at)
    corrupt (reader->stream->path);
  reader->next_read = item->extra_at + item->extra_size;
  reader->raw.start = reader->raw.end;
}

static void
start_unpacking (struct perf_reader *reader, const struct perf_record *item)
{
  struct cursor body = { reader->stream->path, item->body };
  struct span piece = item->type == PERF_RECORD_COMPRESSED
                          ? body.rest
                          : take_bytes (&body, take_number (&body, 8));
  if (!reader->unpacker)
    {
      reader->unpacker = ZSTD_createDStream ();
      if (!reader->unpacker)
        fatal ("out of memory");
      ZSTD_DCtx_setParameter (reader->unpacker, ZSTD_d_windowLogMax,
                              MAX_WINDOW_LOG);
    }
  reader->packed = (ZSTD_inBuffer){ piece.bytes, piece.size, 0 };
  reader->packed_in = item->type;
  reader->packed_total += piece.size;
  reader->more_to_unpack = piece.size > 0;
}

static void
unpack_more (struct perf_reader *reader)
{
  const char *path = reader->stream->path;
  ZSTD_outBuffer out
      = { reader->unpacked.bytes, BUFFER_SIZE, reader->unpacked.end };
  size_t result
      = ZSTD_decompressStream (reader->unpacker, &out, &reader->packed);
  if (ZSTD_getErrorCode (result) == ZSTD_error_frameParameter_windowTooLarge)
    fatal ("%s: needs more than the limit of %d MiB to be unpacked", path,
           1 << (MAX_WINDOW_LOG - 20));
  if (ZSTD_isError (result))
    fatal ("%s: cannot be unpacked: %s", path, ZSTD_getErrorName (result));

  reader->unpacked_total += out.pos - reader->unpacked.end;
  check_unpacked_size (path, reader->packed_total, reader->unpacked_total);
  reader->unpacked.end = out.pos;
  reader->more_to_unpack
      = reader->packed.pos < reader->packed.size || out.pos == out.size;
}

/* perf may leave the end of the last record in its compressor, so part of an
   unpacked record is no fault.  */
bool
perf_reader_next (struct perf_reader *reader, struct perf_record *item)
{
  while (!reader->unpacker
         || !take_whole_perf_record (reader, &reader->unpacked, item))
    if (reader->more_to_unpack)
      unpack_more (reader);
    else if (!take_raw_perf_record (reader, item))
      return false;
    else if (is_compressed (item->type))
      start_unpacking (reader, item);
    else
      {
        skip_extra_data (reader, item);
        return true;
      }

  if (is_compressed (item->type))
    corrupt (reader->stream->path);
  item->packed_in = reader->packed_in;
  return true;
}
