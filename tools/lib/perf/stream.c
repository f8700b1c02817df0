/* Open and read one file of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Nothing is mapped, since the pages of a large file would add up.  */

#include "perf/stream.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/alloc.h"
#include "support/message.h"
#include "support/scratch.h"

/* The maps must be known before the samples are read, so one reading is not
   enough.  Return a file with all that comes from STREAM.  */
static int
spool (const struct stream *stream)
{
  int copy = scratch_open ();
  char buffer[1 << 16];
  for (bool first = true;; first = false)
    {
      ssize_t size = read (stream->fd, buffer, sizeof buffer);
      if (size < 0)
        fatal ("%s: %s", stream->path, strerror (errno));
      scratch_write (copy, buffer, (size_t)size);
      /* What is no recording may have no end.  */
      if (size == 0 || (first && buffer[0] != PERF_MAGIC[0]))
        return copy;
    }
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
  if (!S_ISREG (status.st_mode))
    {
      int copy = spool (&stream);
      close (stream.fd);
      stream.fd = copy;
      status.st_size = lseek (copy, 0, SEEK_END);
    }
  stream.end = stream.size = (uint64_t)status.st_size;
  return stream;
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
