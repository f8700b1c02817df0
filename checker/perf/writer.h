/* Write a copy of a recording, with some samples changed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The copy has the form of the original and is compressed where that was,
   but standard output always gets the pipe form.  It has no name, or a
   temporary one, until it is complete.  Any failure is fatal.  */

#ifndef FPENFORCE_PERF_WRITER_H
#define FPENFORCE_PERF_WRITER_H

#include "perf/recording.h"
#include "perf/sample.h"

/* PATH may be "-".  ORIGINAL must have been read to its end once.  With
   DROP_USER_STATE the copy has no user registers and stack words, and its
   events look like those of a plain perf record -g.  */
struct writer *writer_open (const char *path, const struct recording *original,
                            bool drop_user_state);

/* Each record of a pass goes to one of these two, in order.  A record that
   the caller has made up may go between them, with the STREAM of the next.  */
void writer_copy (struct writer *writer, const struct record *record);
/* Copy RECORD with the COUNT entries of USER for its user chain.  If it has
   no room for them, copy it as it is and return false.  */
bool writer_replace_chain (struct writer *writer, const struct record *record,
                           const struct sample *sample, const uint64_t *user,
                           size_t count);

/* Give the copy its name, and free WRITER.  */
void writer_finish (struct writer *writer);

#endif
