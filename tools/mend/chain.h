/* Walk the stack of one sample, and give it the chain that this finds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_CHAIN_H
#define FPENFORCE_MEND_CHAIN_H

#include "outcome.h"
#include "stacks/stacks.h"
#include "uprobe.h"

typedef VECTOR (uint64_t) address_list;

struct mender
{
  /* The user sets these, and zeroes the rest.  */
  struct stacks *stacks; /* Is told of each chain.  */
  struct uprobes uprobes;

  /* The new user part of the last chain, after the markers of enum mending; or
     nothing if it is to stay.  */
  address_list chain;
  struct table starts; /* What lies beyond main and its like.  */
};

enum outcome mend_chain (struct mender *mender, struct view view,
                         const struct sample *sample);
void mender_release (struct mender *mender);

#endif
