/* Weigh the instructions of a function by the samples that fell on them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_WEIGH_H
#define FPENFORCE_WEIGH_H

#include "analysis/judge.h"
#include "perf/perf-data.h"

/* Counts of samples.  The caller is right in what the rest leave over.  */
struct weight
{
  uint64_t samples;
  uint64_t avoidable; /* On offending instructions.  */
  uint64_t wrecked;   /* Those of them that spoil the whole trace.  */
  uint64_t floor;     /* On the floor, or in exempt code.  */
  uint64_t unknown;
};

/* The entry of PROFILE that stands for BINARY, or null.  */
const struct sampled_file *claim_samples (struct profile *profile,
                                          const struct binary *binary);

bool is_sampled (const struct sampled_file *file,
                 const struct function *function);
struct weight weigh (const struct sampled_file *file, const struct body *body,
                     enum cause cause);
void add_weight (struct weight *sum, const struct weight *more);

#endif
