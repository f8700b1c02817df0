/* Where a call can lead without leaving another frame record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_REACH_H
#define FPENFORCE_STACKS_REACH_H

#include "stacks/graph.h"

/* A set of routines.  All zeros is an empty one.  */
struct reach
{
  routine_list routines;
  bool is_open; /* There may be any number more.  */
};

/* Replace REACH by what may run with the return address of CALL: its callee,
   and all that this stands for or jumps to.  */
void reach_of_call (struct graph *graph, const struct call *call,
                    struct reach *reach);

/* Replace HIDDEN by all that may run, with no frame in between, under the
   calls that CALLERS make inside their frames.  A chain shows no trace of
   these.  */
void reach_hidden (struct graph *graph, const struct reach *callers,
                   struct reach *hidden);

/* Is ROUTINE in the set that was made last?  */
static inline bool
was_just_reached (const struct graph *graph, const struct routine *routine)
{
  return routine->reached == graph->walks;
}

#endif
