/* Learn from the sound links of chains where indirect calls really go.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "sightings.h"

#include "returns.h"

static void
note_link (struct graph *graph, struct location callee,
           struct return_point caller)
{
  struct routine *routine
      = graph_routine_at (graph, callee.image, callee.address);
  if (!routine)
    return;
  routine->is_handler |= caller.kind == RETURN_FROM_SIGNAL;
  if (caller.kind != RETURN_FROM_CALL)
    return;

  void **slot
      = table_slot (&graph->sightings, caller.call, (uintptr_t)routine);
  if (!*slot)
    {
      *slot = xcalloc (1, sizeof (uint64_t));
      *PUSH (caller.call->seen) = routine;
    }
  ++*(uint64_t *)*slot;
  routine->sightings++;
}

void
note_sightings (struct graph *graph, struct view view, struct chain chain)
{
  struct location callee
      = locate (graph->images, view, chain_entry (chain, 0));
  /* Only then is the next entry its own return address.  */
  bool has_frame = rule_at (callee).kind == UNWIND_INSIDE;
  for (size_t i = 1; i < chain.count; i++)
    {
      struct return_point caller
          = return_point_at (graph, view, chain_entry (chain, i));
      if (caller.kind == RETURN_FALSE)
        return;
      if (has_frame)
        note_link (graph, callee, caller);
      callee = caller.location;
      has_frame = caller.call && caller.call->frame == UNWIND_INSIDE;
    }
}

uint64_t
count_sightings (struct graph *graph, const struct call *call,
                 const struct routine *callee)
{
  const uint64_t *count
      = *table_slot (&graph->sightings, call, (uintptr_t)callee);
  return count ? *count : 0;
}
