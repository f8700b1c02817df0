/* Open and read one file of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Nothing is mapped, since the pages of a large file would add up.  */

#include "perf/stream.h"

#include <archive.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/alloc.h"
#include "support/message.h"
#include "support/scratch.h"

/* These filters need no outside program, as some others would.  */
static struct archive *
new_unpacker (void)
{
  struct archive *archive = archive_read_new ();
  if (!archive)
    out_of_memory ();
  archive_read_support_filter_bzip2 (archive);
  archive_read_support_filter_gzip (archive);
  archive_read_support_filter_lz4 (archive);
  archive_read_support_filter_xz (archive);
  archive_read_support_filter_zstd (archive);
  archive_read_support_format_empty (archive);
  archive_read_support_format_raw (archive);
  return archive;
}

void
check_unpacked_size (const char *path, uint64_t packed, uint64_t unpacked)
{
  enum
  {
    MAX_RATIO = 4096,
    FREE_MIB = 64
  };
  if (unpacked > MAX_RATIO * packed + (FREE_MIB << 20))
    fatal ("%s: unpacks to more than the limit of %d MiB plus %d times its "
           "size",
           path, FREE_MIB, MAX_RATIO);
}

/* The maps must be known before the samples are read, so one reading is not
   enough.  Exchange STREAM for a file with all that comes from it.  */
static void
spool (struct stream *stream)
{
  char buffer[1 << 16];
  struct archive *archive = new_unpacker ();
  struct archive_entry *entry;
  int copy = scratch_open ();
  la_ssize_t size = archive_read_open_fd (archive, stream->fd, sizeof buffer)
                        ?: archive_read_next_header (archive, &entry);
  stream->size = 0;
  for (bool more = size == ARCHIVE_OK;
       more
       && (size = archive_read_data (archive, buffer, sizeof buffer)) > 0;)
    {
      /* What is no recording may have no end.  */
      more = stream->size || buffer[0] == PERF_MAGIC[0];
      stream->size += (uint64_t)size;
      check_unpacked_size (stream->path,
                           (uint64_t)archive_filter_bytes (archive, -1),
                           stream->size);
      scratch_write (copy, buffer, (size_t)size);
    }
  if (size < 0)
    fatal ("%s: cannot be unpacked: %s", stream->path,
           archive_error_string (archive) ?: "it is damaged");
  archive_read_free (archive);
  close (stream->fd);
  stream->fd = copy;
  stream->end = stream->size;
}

struct stream
stream_open (const char *path)
{
  struct stream stream
      = { .path = xstrdup (path ? path : "standard input"),
          .fd = path ? open (path, O_RDONLY | O_NOCTTY | O_CLOEXEC)
                     : dup (STDIN_FILENO) };
  struct stat status;
  if (stream.fd < 0 || fstat (stream.fd, &status) != 0)
    fatal ("%s: %s", stream.path, strerror (errno));
  if (isatty (stream.fd))
    fatal ("%s: is a terminal, not a perf.data file", stream.path);
  stream.end = stream.size = (uint64_t)status.st_size;
  if (!S_ISREG (status.st_mode))
    {
      spool (&stream);
      fstat (stream.fd, &status);
    }
  stream.modified = status.st_mtim;
  return stream;
}

void
stream_unpack (struct stream *stream)
{
  char first;
  if (pread (stream->fd, &first, 1, 0) == 1 && first != PERF_MAGIC[0]
      && lseek (stream->fd, 0, SEEK_SET) == 0)
    spool (stream);
}

void
stream_close (struct stream *stream)
{
  close (stream->fd);
  free (stream->path);
}

static void
check_extent (const struct stream *stream, uint64_t offset, uint64_t size)
{
  if (offset > stream->size || size > stream->size - offset)
    corrupt (stream->path);
}

void
stream_read (const struct stream *stream, uint64_t offset, void *into,
             size_t size)
{
  check_extent (stream, offset, size);
  for (size_t done = 0; done < size;)
    {
      ssize_t got = pread (stream->fd, (char *)into + done, size - done,
                           (off_t)(offset + done));
      if (got < 0)
        fatal ("%s: %s", stream->path, strerror (errno));
      if (got == 0)
        corrupt (stream->path);
      done += (size_t)got;
    }
}

struct span
stream_load (const struct stream *stream, uint64_t offset, uint64_t size)
{
  check_extent (stream, offset, size);
  uint8_t *bytes = xcalloc (size, 1);
  stream_read (stream, offset, bytes, size);
  return (struct span){ bytes, size };
}
