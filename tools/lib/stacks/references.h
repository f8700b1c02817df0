/* All the ways in which a routine can come to run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_REFERENCES_H
#define FPENFORCE_STACKS_REFERENCES_H

#include "stacks/graph.h"

/* These hold for a routine, or for one that jumps to it.  */
struct ways_in
{
  bool by_pointer;   /* Its address is taken, as a signal handler's is.  */
  bool from_outside; /* Other binaries, or code that cannot be read.  */
};

/* For x86.  Unless CALLERS is null, replace it by a list that has each
   function of ROUTINE's binary with a direct call that leads there.  */
struct ways_in find_ways_in (struct graph *graph, struct routine *routine,
                             routine_list *callers);

#endif
