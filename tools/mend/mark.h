/* A mapping for the mark of an unknown caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_MARK_H
#define FPENFORCE_MEND_MARK_H

#include "perf/writer.h"

/* Copy ITEM, which is no sample, and see to it that each process has the
   mapping once.  */
void copy_with_mark_mapping (struct writer *writer,
                             const struct perf_record *item);

#endif
