/* Work out a missing caller without the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A sample in F, outside its frame, has the chain F, G: the second entry is
   the return address of the missing caller.  So the candidates are what G's
   call there can lead to.

   - Proof: the code tells all the candidates, and only one has a call that
     may reach F.

   - A sole candidate: of those that the code tells or the recording shows,
     only one is known to reach F.  Where the recording is to rule out others,
     it must have had the chance to show them.

   A call may also reach F through code without frames.  Then more than one
   caller is missing, so that counts as a rival.  */

#include "deduce.h"

#include "sightings.h"

enum
{
  /* A rival that is as busy escapes this many once in 256 times.  */
  ENOUGH_SIGHTINGS = 8
};

enum likelihood
{
  NEVER,
  PERHAPS,    /* By way of code that cannot be followed.  */
  BY_POINTER, /* The call itself is indirect.  */
  KNOWN,
  LIKELIHOODS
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
  bool share_part = part == function_at (functions, other - 1);
  return (share_part ? part->address : caller->address) + 1;
}

static void
add_call (struct evidence *evidence, const struct routine *caller,
          const struct call *call, enum likelihood direct)
{
  /* A pointer is as likely as a direct call, but a mere doubt is not.  */
  enum likelihood rank = MIN (direct, BY_POINTER);
  enum likelihood best = MIN (evidence->direct, BY_POINTER);
  if (rank > best)
    evidence->address = call->return_address;
  else if (rank == best && rank != NEVER)
    evidence->address
        = address_for_both (caller, evidence->address, call->return_address);
  evidence->direct = MAX (evidence->direct, direct);
}

/* Only a program at a fixed address takes the addresses of its stubs.  */
static bool
can_be_pointed_to (const struct routine *routine)
{
  return routine->kind != ROUTINE_SLOT
         || routine->image->binary.header.e_type == ET_EXEC;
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
      if (direct == PERHAPS && !call->callee && can_be_pointed_to (sampled))
        direct = BY_POINTER;
      add_call (&evidence, candidate, call, direct);

      reach_hidden (graph, &deducer->shallow, &deducer->hidden);
      enum likelihood hidden = likelihood (graph, &deducer->hidden, sampled);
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
add_to_tallies (struct tally *tallies, const struct routine *candidate,
                struct evidence evidence)
{
  for (enum likelihood least = PERHAPS; least <= evidence.hidden; least++)
    tallies[least].hidden++;
  for (enum likelihood least = PERHAPS; least <= evidence.direct; least++)
    {
      tallies[least].callers++;
      tallies[least].last
          = (struct deduction){ least == KNOWN ? OUTCOME_SOLE : OUTCOME_PROOF,
                                candidate, evidence.address };
    }
}

static bool
is_decided (struct tally tally)
{
  return tally.callers == 1 && tally.hidden == 0;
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

  struct tally tallies[LIKELIHOODS] = { { 0 } };
  for (size_t i = 0; i < candidates->routines.count; i++)
    add_to_tallies (tallies, candidates->routines.items[i],
                    examine (deducer, candidates->routines.items[i], sampled));

  if (!candidates->is_open && is_decided (tallies[PERHAPS]))
    return tallies[PERHAPS].last;
  if (is_decided (tallies[KNOWN])
      && (!candidates->is_open
          || count_sightings (deducer->graph, outer,
                              tallies[KNOWN].last.caller)
                 >= ENOUGH_SIGHTINGS)
      && (tallies[BY_POINTER].callers == 1
          || sampled->sightings >= ENOUGH_SIGHTINGS))
    return tallies[KNOWN].last;
  /* The newest record can only be the sampled routine's own.  */
  if (!candidates->is_open && tallies[PERHAPS].callers == 0 && is_candidate)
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
