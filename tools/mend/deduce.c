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

   Code without frames that the candidates call may call F too, and leaves the
   same chain.  So it stands as a candidate beside them.  */

#include "deduce.h"

#include <string.h>

#include "census.h"
#include "sightings.h"

enum
{
  /* A rival that is as busy escapes this many once in 256 times.  */
  ENOUGH_SIGHTINGS = 8,
  /* Of several callers by pointer, one often has only a small share.  */
  ENOUGH_TO_EXCLUDE_POINTERS = 32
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
  enum likelihood likelihood;
  uint64_t address;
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

static void
add_call (struct evidence *evidence, const struct routine *caller,
          const struct call *call, enum likelihood likelihood)
{
  /* A pointer is as likely as a direct call, but a mere doubt is not.  */
  enum likelihood rank = MIN (likelihood, BY_POINTER);
  enum likelihood best = MIN (evidence->likelihood, BY_POINTER);
  if (rank > best)
    evidence->address = call->return_address;
  else if (rank == best && rank != NEVER)
    evidence->address
        = address_for_both (caller, evidence->address, call->return_address);
  evidence->likelihood = MAX (evidence->likelihood, likelihood);
}

/* Only a program at a fixed address takes the addresses of its stubs.  */
static bool
can_be_pointed_to (const struct routine *routine)
{
  return routine->kind != ROUTINE_SLOT
         || routine->image->binary.header.e_type == ET_EXEC;
}

static enum likelihood
weigh_call (struct deducer *deducer, const struct call *call,
            const struct routine *sampled)
{
  reach_of_call (deducer->graph, call, &deducer->callees);
  if (was_just_reached (deducer->graph, sampled))
    return KNOWN;
  if (!deducer->callees.is_open)
    return NEVER;
  /* Code without frames is a candidate on almost any path through a C library,
     and is seldom run.  */
  return !call->callee && call->frame == UNWIND_INSIDE
                 && can_be_pointed_to (sampled)
             ? BY_POINTER
             : PERHAPS;
}

/* The candidates that are at least so likely.  */
struct tally
{
  size_t count;
  struct deduction last;
};

/* Add to TALLIES each of CANDIDATES, by the calls that it makes in FRAME.  */
static void
examine (struct deducer *deducer, const struct reach *candidates,
         enum unwind_kind frame, const struct routine *sampled,
         struct tally *tallies)
{
  for (size_t i = 0; i < candidates->routines.count; i++)
    {
      const struct routine *candidate = candidates->routines.items[i];
      struct evidence evidence = { NEVER, 0 };
      for (size_t j = 0; j < candidate->calls.count; j++)
        {
          const struct call *call = &candidate->calls.items[j];
          if (call->frame == frame)
            add_call (&evidence, candidate, call,
                      weigh_call (deducer, call, sampled));
        }
      for (enum likelihood least = PERHAPS; least <= evidence.likelihood;
           least++)
        tallies[least]
            = (struct tally){ tallies[least].count + 1,
                              { least == KNOWN ? OUTCOME_SOLE : OUTCOME_PROOF,
                                candidate, evidence.address,
                                frame == UNWIND_OUTSIDE } };
    }
}

static bool
is_main (const struct routine *routine)
{
  const char *name = function_name (
      function_at (&routine->image->functions, routine->address));
  return name && strcmp (name, "main") == 0;
}

/* Does CALLER reach SAMPLED by a call that no other function makes?  */
static bool
has_unique_call (struct deducer *deducer, const struct routine *caller,
                 const struct routine *sampled)
{
  for (size_t i = 0; i < caller->calls.count; i++)
    {
      const struct call *call = &caller->calls.items[i];
      if (call->callee && weigh_call (deducer, call, sampled) == KNOWN)
        return is_only_caller (deducer->graph, caller, call->callee);
    }
  return false;
}

/* The code does not tell all the candidates, and one that spends its time in
   SAMPLED is seldom seen.  Is such a rival of SOLE still unlikely?  */
static bool
is_borne_out (struct deducer *deducer, const struct call *outer,
              struct deduction sole, const struct routine *sampled)
{
  /* One without a frame is never seen, so any other must do.  */
  for (size_t i = 0; i < outer->seen.count; i++)
    if ((sole.is_frameless || outer->seen.items[i] == sole.caller)
        && (count_sightings (deducer->graph, outer, outer->seen.items[i])
                >= ENOUGH_SIGHTINGS
            || is_main (outer->seen.items[i])))
      return true;
  return has_unique_call (deducer, sole.caller, sampled);
}

static struct deduction
work_out (struct deducer *deducer, const struct call *outer,
          const struct routine *sampled)
{
  const struct deduction unknown = { .outcome = OUTCOME_MARKED };
  if (sampled->is_handler)
    return unknown;
  reach_of_call (deducer->graph, outer, &deducer->candidates);
  bool is_candidate = was_just_reached (deducer->graph, sampled);
  bool are_all = !deducer->candidates.is_open;
  reach_hidden (deducer->graph, &deducer->candidates, &deducer->hidden);

  struct tally tallies[LIKELIHOODS] = { { 0 } };
  examine (deducer, &deducer->candidates, UNWIND_INSIDE, sampled, tallies);
  examine (deducer, &deducer->hidden, UNWIND_OUTSIDE, sampled, tallies);
  struct tally possible = tallies[PERHAPS], known = tallies[KNOWN];

  if (are_all && possible.count == 1
      && (known.count || !possible.last.is_frameless))
    return possible.last;
  if (known.count == 1
      && (tallies[BY_POINTER].count == 1
          || sampled->sightings >= ENOUGH_TO_EXCLUDE_POINTERS)
      && (are_all || is_borne_out (deducer, outer, known.last, sampled)))
    return known.last;
  /* The newest record can only be the sampled routine's own.  */
  if (are_all && possible.count == 0 && is_candidate)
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
  free (deducer->callees.routines.items);
  free (deducer->hidden.routines.items);
}
