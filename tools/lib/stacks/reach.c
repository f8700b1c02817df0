/* Where a call can lead without leaving another frame record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "stacks/reach.h"

static void
start_walk (struct graph *graph, struct reach *reach)
{
  graph->walks++;
  reach->routines.count = 0;
  reach->is_open = false;
}

static void
add_routine (struct graph *graph, struct reach *reach, struct routine *routine)
{
  if (was_just_reached (graph, routine))
    return;
  routine->reached = graph->walks;
  *PUSH (reach->routines) = graph_read (graph, routine);
  reach->is_open |= routine->is_open;
}

static void
add_all (struct graph *graph, struct reach *reach, const routine_list *list)
{
  for (size_t i = 0; i < list->count; i++)
    add_routine (graph, reach, list->items[i]);
}

static void
add_callees (struct graph *graph, struct reach *reach, const struct call *call)
{
  if (call->callee)
    add_routine (graph, reach, call->callee);
  else
    reach->is_open = true;
}

void
reach_of_call (struct graph *graph, const struct call *call,
               struct reach *reach)
{
  start_walk (graph, reach);
  add_callees (graph, reach, call);
  for (size_t i = 0; i < reach->routines.count; i++)
    add_all (graph, reach, &reach->routines.items[i]->jumps);
}

static void
add_calls (struct graph *graph, struct reach *reach,
           const struct routine *caller, enum unwind_kind frame)
{
  for (size_t i = 0; i < caller->calls.count; i++)
    if (caller->calls.items[i].frame == frame)
      add_callees (graph, reach, &caller->calls.items[i]);
}

void
reach_hidden (struct graph *graph, const struct reach *callers,
              struct reach *hidden)
{
  start_walk (graph, hidden);
  for (size_t i = 0; i < callers->routines.count; i++)
    add_calls (graph, hidden, callers->routines.items[i], UNWIND_INSIDE);
  for (size_t i = 0; i < hidden->routines.count; i++)
    {
      add_all (graph, hidden, &hidden->routines.items[i]->jumps);
      add_calls (graph, hidden, hidden->routines.items[i], UNWIND_OUTSIDE);
    }
}
