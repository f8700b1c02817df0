/* Write a copy of a recording, with some samples changed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The copy has the form of the original, but standard output always gets the
   pipe form.  It has no name, or a
   temporary one, until it is complete.  It keeps the time of the original,
   by which binaries are known to be unchanged.  Any failure is fatal.  */

#ifndef FPENFORCE_PERF_WRITER_H
#define FPENFORCE_PERF_WRITER_H

#include "perf/draft.h"
#include "perf/header.h"
#include "perf/sample.h"

/* PATH may be "-".  ORIGINAL must have been read to its end once.  */
struct writer *writer_open (const char *path, const struct recording *original,
                            struct omissions omits);

/* Each record of a pass goes to one of these two, in order.  */
void writer_copy (struct writer *writer, const struct perf_record *item);
/* Copy ITEM with the COUNT entries of USER for its user chain.  If it has
   no room for them, copy it as it is and return false.  */
bool writer_replace_chain (struct writer *writer,
                           const struct perf_record *item,
                           const struct sample *sample, const uint64_t *user,
                           size_t count);

/* Give the copy its name, and free WRITER.  */
void writer_finish (struct writer *writer);

#endif
