/* Work out a missing caller without the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A sample in F, outside its frame, has the chain F, G: the second entry is
   the return address of the missing caller.  So the candidates are what G's
   call there can lead to.

   - Proof: the code tells all the candidates, and only one has a call that
     may reach F.

   - A sole candidate: of those that the code tells or the recording shows,
     only one is known to reach F.

   Neither holds if a call may reach F through code without frames, for then
   more than one caller may be missing.  */

#include "deduce.h"

enum likelihood
{
  NEVER,
  PERHAPS, /* Through an indirect call or jump.  */
  KNOWN
};

/* How one candidate can reach the sampled routine.  */
struct evidence
{
  enum likelihood direct, hidden;
  uint64_t address;
};

static enum likelihood
likelihood (const struct graph *graph, const struct reach *reach,
            const struct routine *sampled)
{
  if (was_just_reached (graph, sampled))
    return KNOWN;
  return reach->is_open ? PERHAPS : NEVER;
}

/* To name one of two calls would be a guess.  Name only their function, by an
   address that is still in it for tools that look at the byte before.  */
static uint64_t
address_for_both (const struct routine *caller, uint64_t one, uint64_t other)
{
  const function_list *functions = &caller->image->functions;
  const struct function *part = function_at (functions, one - 1);
  return 1
         + (part == function_at (functions, other - 1) ? part->address
                                                       : caller->address);
}

static struct evidence
examine (struct deducer *deducer, const struct routine *candidate,
         const struct routine *sampled)
{
  struct graph *graph = deducer->graph;
  struct evidence evidence = { NEVER, NEVER, 0 };
  for (size_t i = 0; i < candidate->calls.count; i++)
    {
      const struct call *call = &candidate->calls.items[i];
      if (call->frame != UNWIND_INSIDE && call->frame != UNWIND_UNKNOWN)
        continue;
      reach_of_call (graph, call, &deducer->shallow);
      enum likelihood direct = likelihood (graph, &deducer->shallow, sampled);
      reach_hidden (graph, &deducer->shallow, &deducer->hidden);
      enum likelihood hidden = likelihood (graph, &deducer->hidden, sampled);

      if (direct)
        evidence.address = evidence.direct
                               ? address_for_both (candidate, evidence.address,
                                                   call->return_address)
                               : call->return_address;
      evidence.direct = MAX (evidence.direct, direct);
      evidence.hidden = MAX (evidence.hidden, hidden);
    }
  return evidence;
}

/* The explanations that are at least so likely.  */
struct tally
{
  size_t callers, hidden;
  struct deduction last;
};

static void
add_to_tally (struct tally *tally, enum likelihood least,
              const struct routine *candidate, struct evidence evidence)
{
  tally->hidden += evidence.hidden >= least;
  if (evidence.direct >= least)
    {
      tally->callers++;
      tally->last.image = candidate->image;
      tally->last.address = evidence.address;
    }
}

static bool
is_decided (const struct tally *tally)
{
  return tally->callers == 1 && tally->hidden == 0;
}

/* Would the recording have shown an indirect call of SAMPLED?  Not if it never
   shows who calls it.  But only a fixed program points to its stubs.  */
static bool
may_be_called_unseen (const struct routine *sampled)
{
  return sampled->kind == ROUTINE_SLOT
             ? sampled->image->binary.header.e_type == ET_EXEC
             : !sampled->was_seen;
}

static struct deduction
work_out (struct deducer *deducer, const struct call *outer,
          const struct routine *sampled)
{
  const struct deduction unknown = { .outcome = OUTCOME_MARKED };
  const struct reach *candidates = &deducer->candidates;
  if (sampled->is_handler)
    return unknown;
  reach_of_call (deducer->graph, outer, &deducer->candidates);
  bool is_candidate = was_just_reached (deducer->graph, sampled);

  struct tally possible = { .last.outcome = OUTCOME_PROOF };
  struct tally known = { .last.outcome = OUTCOME_SOLE };
  for (size_t i = 0; i < candidates->routines.count; i++)
    {
      const struct routine *candidate = candidates->routines.items[i];
      struct evidence evidence = examine (deducer, candidate, sampled);
      add_to_tally (&possible, PERHAPS, candidate, evidence);
      add_to_tally (&known, KNOWN, candidate, evidence);
    }

  if (!candidates->is_open && is_decided (&possible))
    return possible.last;
  if (is_decided (&known)
      && (possible.callers == 1 || !may_be_called_unseen (sampled)))
    return known.last;
  if (!candidates->is_open && possible.callers == 0 && is_candidate)
    return (struct deduction){ .outcome = OUTCOME_RIGHT };
  return unknown;
}

const struct deduction *
deduce (struct deducer *deducer, const struct call *outer,
        const struct routine *sampled)
{
  void **slot = table_slot (&deducer->answers, outer, (uintptr_t)sampled);
  if (!*slot)
    {
      struct deduction *deduction = *slot = xcalloc (1, sizeof *deduction);
      *deduction = work_out (deducer, outer, sampled);
    }
  return *slot;
}

void
deducer_release (struct deducer *deducer)
{
  table_release (&deducer->answers, free);
  free (deducer->candidates.routines.items);
  free (deducer->shallow.routines.items);
  free (deducer->hidden.routines.items);
}
