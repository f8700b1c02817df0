/* Write records to one file, and pack those that came packed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_SINK_H
#define FPENFORCE_PERF_SINK_H

#include <stdio.h>

#include "perf/recording.h"

/* It takes over FILE.  NAME is for messages.  Records are packed as those of
   ORIGINAL were, unless that is null.  */
struct sink *sink_open (FILE *file, const char *name,
                        const struct recording *original);
/* Return only once all is safely written.  */
void sink_close (struct sink *sink);

/* Write a record like MODEL whose body is the COUNT PIECES.  */
void sink_perf_record (struct sink *sink, const struct perf_record *model,
                       const struct span *pieces, size_t count);

/* These write outside any compressed record.  */
void sink_bytes (struct sink *sink, struct span bytes);
void sink_word (struct sink *sink, uint64_t word);
void sink_copy (struct sink *sink, const struct stream *from, uint64_t offset,
                uint64_t size);

uint64_t sink_position (struct sink *sink);
void sink_rewind (struct sink *sink);

#endif
