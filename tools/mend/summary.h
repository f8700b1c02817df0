/* The few lines that a run ends with.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_SUMMARY_H
#define FPENFORCE_MEND_SUMMARY_H

#include "outcome.h"
#include "stacks/stacks.h"

/* COUNTS has the samples of each outcome, and STACKS has been ranked.  All
   goes to standard error, as the output may be a recording or a workload's. */
void print_summary (const char *output, const uint64_t *counts,
                    const struct stacks *stacks);

#endif
