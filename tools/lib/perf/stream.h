/* One file of a recording, and the records in it, unpacked.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_STREAM_H
#define FPENFORCE_PERF_STREAM_H

#include <time.h>

#include "perf/format.h"

struct stream
{
  char *path;
  int fd;
  uint64_t size;
  struct timespec modified;
  uint64_t start, end; /* Of the records.  */
};

/* Open PATH, or standard input if that is null.  What is not a regular file
   is copied to a temporary one.  The records are taken to fill it.  */
struct stream stream_open (const char *path);
/* If it is a recording that gzip or the like has packed, unpack it.  */
void stream_unpack (struct stream *stream);
void stream_close (struct stream *stream);

/* Exit if this is more than any real recording unpacks to.  */
void check_unpacked_size (const char *path, uint64_t packed,
                          uint64_t unpacked);

/* Read exactly SIZE bytes.  */
void stream_read (const struct stream *stream, uint64_t offset, void *into,
                  size_t size);
/* The same into memory that the caller frees.  */
struct span stream_load (const struct stream *stream, uint64_t offset,
                         uint64_t size);

/* Reads the records of a stream through buffers of a fixed size.  */
struct perf_reader *perf_reader_new (const struct stream *stream);
bool perf_reader_next (struct perf_reader *reader, struct perf_record *item);
/* How many of the stream's bytes it has taken.  */
uint64_t perf_reader_position (const struct perf_reader *reader);
void perf_reader_free (struct perf_reader *reader);

#endif
