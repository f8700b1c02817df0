/* The callees whose callers a bridge would bring back.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PROFILE_BRIDGES_H
#define FPENFORCE_PROFILE_BRIDGES_H

#include "stacks/stacks.h"

struct callee
{
  const struct image *called_in;
  char *names; /* As bridge= takes them.  Null if it has none.  */
  struct load load;
};

/* All zeros is an empty one.  */
struct bridges
{
  struct table by_routine;
  VECTOR (struct callee *) met;
  VECTOR (struct callee) ranked; /* Best first, after bridges_rank.  */
};

/* Count the last stack of STACKS, which was gapped.  */
void bridges_add (struct bridges *bridges, const struct stacks *stacks,
                  struct load load);
void bridges_rank (struct bridges *bridges);
void bridges_release (struct bridges *bridges);

#endif
