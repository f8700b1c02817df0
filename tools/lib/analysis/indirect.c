/* Find the way into code that no direct jump leads to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Such code is a case of a jump table, a landing pad, the far side of a NOP
   that is patched at run time, a fix-up after a fault, or a second entry
   point. No table is read for these.  The code runs in the state of whichever
   jump, call or NOP it fits, and itself shows whether it expects a frame.  */

#include "analysis/indirect.h"

static bool
is_unreached (const struct insn *insn)
{
  return insn->frame == FRAME_UNREACHED && !insn_is_filler (insn);
}

/* A return, a jump or a trap by itself can spoil no frame.  */
static bool
does_work (const struct insn *insn)
{
  return insn->flow <= FLOW_BRANCH;
}

static void
make_filler (struct insn *insn)
{
  if (insn && insn->frame == FRAME_UNREACHED)
    insn->op = OP_BARRIER;
}

/* Constants among the code are marked by the assembler, or loaded.  */
static void
set_data_aside (const struct body *body)
{
  const struct binary *binary = body->binary;
  for (size_t i = 0; i < body->insns.count; i++)
    {
      struct insn *insn = &body->insns.items[i];
      if (is_unreached (insn) && binary_marks_data (binary, insn->address))
        make_filler (insn);
      if (insn->op == OP_LITERAL)
        for (int at = 0; at < insn->offset; at += (int)binary->arch->alignment)
          make_filler (body_insn_at (body, insn->target + (uint64_t)at));
    }
}

/* Would running INSN be absurd?  Only a case of a jump table, if it is
   impossible, may run off the end.  */
static bool
looks_like_data (const struct body *body, const struct insn *insn)
{
  return is_unreached (insn)
         && (insn->op == OP_INVALID || insn->misses_boundary
             || (insn->ends_part && insn->flow == FLOW_NEXT
                 && !body->has_indirect_jump));
}

/* Other constants show only by not making sense as code.  No way is guessed
   into a stretch that holds any, so it stays unknown.  */
static void
mark_likely_data (const struct body *body)
{
  struct insn *first = body->insns.items, *end = first + body->insns.count;
  for (struct insn *insn = first; insn < end; insn++)
    {
      if (insn->frame != FRAME_UNREACHED)
        first = insn + 1;
      else if (looks_like_data (body, insn))
        for (; first < end && first->frame == FRAME_UNREACHED; first++)
          first->may_be_data = true;
    }
}

static bool
fits_flat_jump (const struct tracer *tracer, enum expectation expectation)
{
  if (!tracer->flat.weight)
    return false;
  return expects_flat_stack (expectation) || !tracer->deep.weight
         || (expectation != EXPECTS_FRAME
             && tracer->deep.insn->flow != FLOW_INDIRECT);
}

static bool
fits_flat_nop (const struct tracer *tracer, enum expectation expectation)
{
  if (!tracer->flat_nop.weight)
    return false;
  return expects_flat_stack (expectation) || expectation == EXPECTS_TO_LEAVE
         || !(tracer->deep.weight || tracer->inside.weight);
}

/* Set *MACHINE to the state in which the unreached code at INSN runs, if
   anything could lead there.  */
static bool
find_way_in (struct tracer *tracer, const struct insn *insn,
             struct machine *machine)
{
  struct body *body = tracer->body;
  enum expectation expectation = expectation_from (body, tracer->labels, insn);
  if (expectation == EXPECTS_NOTHING)
    return false;

  if (fits_flat_jump (tracer, expectation))
    {
      *machine = tracer->flat.machine;
      body->has_frameless_switch = true;
    }
  else if (fits_flat_nop (tracer, expectation) && does_work (insn))
    {
      *machine = tracer->flat_nop.machine;
      /* It stands for a branch, so it is not of the floor.  */
      tracer->flat_nop.insn->op = OP_OTHER;
    }
  else if (expects_flat_stack (expectation) && insn[-1].flow != FLOW_CALL)
    {
      *machine = machine_at_entry (tracer->arch);
      return expectation == EXPECTS_TO_BUILD_FRAME
             || (!body->has_frame && does_work (insn));
    }
  else if (tracer->deep.weight)
    *machine = tracer->deep.machine;
  else if (tracer->inside.weight && does_work (insn))
    *machine = tracer->inside.machine;
  else
    return false;
  return true;
}

/* Code with a label may yet be reached from other unreached code, so it is
   left for a second round, WITH_LABELS.  Return whether any was left.  */
static bool
follow_round (struct tracer *tracer, bool with_labels)
{
  const struct body *body = tracer->body;
  bool left = false;
  for (size_t i = 0; i < body->insns.count; i++)
    {
      struct insn *insn = &body->insns.items[i];
      struct machine machine;
      if (!is_unreached (insn))
        continue;
      if ((with_labels || !insn->label) && !insn->may_be_data
          && find_way_in (tracer, insn, &machine))
        {
          tracer->returns_in_frame = false;
          tracer_follow (tracer, insn, &machine);
          /* Then it cannot have been entered that way.  */
          if (tracer->returns_in_frame && does_work (insn))
            tracer->body->doubt = CAUSE_NO_ENTRY;
          continue;
        }
      left = true;
      for (; insn_falls_through (insn) && insn[1].frame == FRAME_UNREACHED;
           insn++)
        i++;
    }
  return left;
}

void
follow_indirect_paths (struct tracer *tracer)
{
  struct body *body = tracer->body;
  if (tracer->arch->has_literals)
    set_data_aside (body);
  mark_likely_data (body);
  if (!follow_round (tracer, false) || !follow_round (tracer, true))
    return;
  for (size_t i = 0; i < body->insns.count && !body->doubt; i++)
    if (is_unreached (&body->insns.items[i])
        && does_work (&body->insns.items[i]))
      body->doubt = CAUSE_NO_ENTRY;
}
