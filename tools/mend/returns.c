/* What a word that may be a return address turns out to be.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "returns.h"

#include <string.h>

static bool
is_unreadable (struct location location)
{
  if (location.function)
    return cause_status (location.function->settled) == STATUS_UNKNOWN;
  /* A uretprobe puts its trampoline in the place of a return address.  */
  return location.map && strcmp (location.map->file->path, "[uprobes]") != 0
         && (!location.image || location.image->problem);
}

struct return_point
return_point_at (struct graph *graph, struct view view, uint64_t address)
{
  struct location before = locate (graph->images, view, address - 1);
  struct call *call
      = before.function ? graph_call_ending_at (graph, before) : NULL;
  if (call)
    return (struct return_point){ RETURN_FROM_CALL, call, before };

  struct location at = locate (graph->images, view, address);
  if (at.function && at.function->settled == CAUSE_SIGNAL_RETURN)
    return (struct return_point){ .kind = RETURN_FROM_SIGNAL };
  return (struct return_point){ .kind = is_unreadable (at) ? RETURN_UNCHECKED
                                                           : RETURN_FALSE };
}
