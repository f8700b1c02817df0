/* How large perf's buffers are, and how much stack each sample takes in them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_BUFFERS_H
#define FPENFORCE_MEND_BUFFERS_H

#include "perf-options.h"

#define FULL_STACK_SIZE 32768

/* The bytes of each buffer: what the user asks for, or else the most that perf
   can have.  It is 0 if that is no more than perf takes by itself.  */
size_t buffer_size (const struct perf_options *options);

/* The bytes of stack that make perf lose no more samples, and write no more,
   than it does for --call-graph dwarf.  */
unsigned stack_size_for (const struct perf_options *options,
                         size_t buffer_size, bool is_compressed);

#endif
