/* Prove who a missing caller is, without the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Outside its frame, F has the chain F, G: the second entry is the return
   address of the missing caller.  There are two ways to list all that may have
   called F, and either is a proof if it leaves one.

   - From F: if its address is not taken and it is not exported, its callers
     are those that name it, and that G's call can lead to.

   - From G: if no pointer is on the way, they are what G's call leads to, and
     the code without frames that those call.  But a signal handler leaves the
     same chain, so F must not be what a pointer leads to.  */

#include "stacks/deduce.h"

#include "stacks/references.h"

struct answer
{
  size_t images; /* It holds until another is loaded.  */
  struct deduction deduction;
};

/* The functions that have a call which fits.  */
struct suspects
{
  size_t count;
  struct deduction last;
  struct routine *first_hop; /* What the last of those calls names.  */
};

/* To name one of two calls would be a guess.  Name only their function, by an
   address that is still in it for tools that look at the byte before.  */
static uint64_t
address_for_both (const struct routine *caller, uint64_t one, uint64_t other)
{
  const function_list *functions = &caller->image->functions;
  const struct function *part = function_at (functions, one - 1);
  bool share_part = part == function_at (functions, other - 1);
  return (share_part ? part->address : caller->address) + 1;
}

static bool
leads_to (struct deducer *deducer, const struct call *call,
          const struct routine *callee)
{
  reach_of_call (deducer->graph, call, &deducer->callees);
  return callee && was_just_reached (deducer->graph, callee);
}

/* Add CALLER if one of the calls that it makes in FRAME leads to CALLEE.  */
static void
examine (struct deducer *deducer, struct routine *caller,
         enum unwind_kind frame, const struct routine *callee,
         struct suspects *suspects)
{
  uint64_t address = 0;
  for (size_t i = 0; i < caller->calls.count; i++)
    {
      const struct call *call = &caller->calls.items[i];
      if (call->frame != frame || !leads_to (deducer, call, callee))
        continue;
      address = address
                    ? address_for_both (caller, address, call->return_address)
                    : call->return_address;
      suspects->first_hop = call->callee;
    }
  if (!address)
    return;
  suspects->count++;
  suspects->last
      = (struct deduction){ frame == UNWIND_UNKNOWN ? CALLER_UNKNOWN
                            : caller->is_bridge     ? CALLER_IS_BRIDGE
                                                    : CALLER_PROVED,
                            caller, address, frame == UNWIND_OUTSIDE };
}

static bool
is_candidate (struct deducer *deducer, struct routine *routine)
{
  if (list_holds (&deducer->candidates.routines, routine))
    return true;
  if (!deducer->candidates.is_open)
    return false;
  struct ways_in ways = find_ways_in (deducer->graph, routine, NULL);
  return ways.by_pointer || ways.from_outside;
}

static struct suspects
search_from_callee (struct deducer *deducer, const struct routine *callee)
{
  struct suspects suspects = { 0 };
  for (size_t i = 0; i < deducer->callers.count && suspects.count < 2; i++)
    {
      struct routine *caller
          = graph_read (deducer->graph, deducer->callers.items[i]);
      if (is_candidate (deducer, caller))
        examine (deducer, caller, UNWIND_INSIDE, callee, &suspects);
      examine (deducer, caller, UNWIND_OUTSIDE, callee, &suspects);
      examine (deducer, caller, UNWIND_UNKNOWN, callee, &suspects);
    }
  return suspects;
}

static struct suspects
search_from_outer (struct deducer *deducer, const struct routine *callee)
{
  struct suspects suspects = { 0 };
  const routine_list *framed = &deducer->candidates.routines,
                     *hidden = &deducer->hidden.routines;
  for (size_t i = 0; i < framed->count; i++)
    {
      examine (deducer, framed->items[i], UNWIND_INSIDE, callee, &suspects);
      examine (deducer, framed->items[i], UNWIND_UNKNOWN, callee, &suspects);
    }
  for (size_t i = 0; i < hidden->count; i++)
    examine (deducer, hidden->items[i], UNWIND_OUTSIDE, callee, &suspects);
  return suspects;
}

/* In a library that is most of its functions, so only CALLER's binary counts.
 */
static bool
may_be_handler (struct deducer *deducer, struct routine *routine,
                const struct routine *caller)
{
  return routine->image == caller->image
         && find_ways_in (deducer->graph, routine, NULL).by_pointer;
}

/* A bridge has one call, so it is enough that nothing else is known to have
   come between.  */
static bool
is_under_bridge (struct deducer *deducer, const struct call *outer,
                 const struct routine *callee)
{
  const struct routine *bridge = outer->callee;
  if (!bridge || bridge == callee || bridge->calls.count != 1
      || !bridge->is_bridge)
    return false;
  return leads_to (deducer, bridge->calls.items, callee)
         || ((deducer->callees.is_open || !callee)
             && search_from_outer (deducer, callee).count == 0);
}

static struct deduction
work_out (struct deducer *deducer, const struct call *outer,
          struct routine *callee)
{
  const struct deduction unknown = { .kind = CALLER_UNKNOWN };
  reach_of_call (deducer->graph, outer, &deducer->candidates);
  reach_hidden (deducer->graph, &deducer->candidates, &deducer->hidden);
  if (is_under_bridge (deducer, outer, callee))
    return (struct deduction){ .kind = CALLER_IS_BRIDGE };
  if (!callee || !is_x86 (&callee->image->binary))
    return unknown;

  struct ways_in ways
      = find_ways_in (deducer->graph, callee, &deducer->callers);
  bool from_callee = !ways.by_pointer && !ways.from_outside;
  if (!from_callee && (deducer->candidates.is_open || deducer->hidden.is_open))
    return unknown;
  struct suspects suspects = from_callee ? search_from_callee (deducer, callee)
                                         : search_from_outer (deducer, callee);
  /* The newest record can then only be the callee's own.  */
  if (suspects.count == 0 && !ways.by_pointer
      && list_holds (&deducer->candidates.routines, callee))
    return (struct deduction){ .kind = CALLER_IS_THERE };
  return suspects.count != 1
                 || may_be_handler (deducer, callee, suspects.last.caller)
                 || may_be_handler (deducer, suspects.first_hop,
                                    suspects.last.caller)
             ? unknown
             : suspects.last;
}

struct deduction
deduce (struct deducer *deducer, const struct call *outer,
        struct routine *callee)
{
  void **slot = table_slot (&deducer->answers, outer, (uintptr_t)callee);
  struct answer *answer = *slot = *slot ?: xcalloc (1, sizeof *answer);
  size_t images = deducer->graph->images->all.count;
  if (answer->images != images)
    *answer = (struct answer){ images, work_out (deducer, outer, callee) };
  return answer->deduction;
}

bool
leads_to_bridge (struct deducer *deducer, const struct call *call)
{
  reach_of_call (deducer->graph, call, &deducer->callees);
  for (size_t i = 0; i < deducer->callees.routines.count; i++)
    if (deducer->callees.routines.items[i]->is_bridge)
      return true;
  return false;
}

void
deducer_release (struct deducer *deducer)
{
  table_release (&deducer->answers, free);
  free (deducer->candidates.routines.items);
  free (deducer->callees.routines.items);
  free (deducer->hidden.routines.items);
  free (deducer->callers.items);
}
