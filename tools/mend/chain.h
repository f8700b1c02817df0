/* Decide what one sample's chain lacks, and put it in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_CHAIN_H
#define FPENFORCE_MEND_CHAIN_H

#include "deduce.h"
#include "perf/stacks.h"
#include "uprobe.h"
#include "words.h"

struct mender
{
  /* The user sets these, and zeroes the rest.  */
  struct graph *graph;
  struct deducer *deducer;
  struct stacks *stacks; /* Is told of each chain.  */
  struct uprobes uprobes;

  /* The new user part of the last chain, or nothing if it is to stay.  It
     starts with a second context marker, which perf passes over, so that it
     is never mended again.  */
  address_list chain;
};

enum outcome mend_chain (struct mender *mender, struct view view,
                         const struct sample *sample);

#endif
