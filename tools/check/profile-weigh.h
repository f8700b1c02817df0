/* Weigh the instructions of a function by the samples that fell on them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PROFILE_WEIGH_H
#define FPENFORCE_PROFILE_WEIGH_H

#include "analysis/body.h"

/* The ways in which samples are added up.  */
enum measure
{
  USER_SAMPLES,   /* Counted, if they were taken in user mode.  */
  KERNEL_SAMPLES, /* The same for those taken in the kernel.  */
  PERIOD,         /* Both, each with its period, as perf weighs them.  */
  MEASURES
};

/* The samples at one address.  */
struct hit
{
  uint64_t address;
  bool is_under_bridge; /* Their chains lack only that.  */
  uint64_t amount[MEASURES];
};

typedef VECTOR (struct hit) hit_list; /* By address.  */

/* The caller is right in what the rest leave over of the total.  */
struct shares
{
  uint64_t total;
  uint64_t avoidable; /* On offending instructions.  */
  uint64_t wrecked;   /* Those of them that spoil the whole trace.  */
  uint64_t floor;     /* On the floor, or in exempt code.  */
  uint64_t unknown;
};

struct weight
{
  struct shares by[MEASURES];
};

void hits_add (hit_list *hits, const struct hit *hit);
/* Call this between the last addition and the first question.  */
void hits_settle (hit_list *hits);

bool is_sampled (const hit_list *hits, const struct function *function);
struct weight weigh (const hit_list *hits, const struct body *body,
                     enum cause cause);
void add_weight (struct weight *sum, const struct weight *more);
/* Worst first.  */
int compare_weights (const struct weight *a, const struct weight *b);

static inline bool
has_wrong_caller (const struct weight *weight)
{
  return weight->by[PERIOD].avoidable || weight->by[PERIOD].floor;
}

#endif
