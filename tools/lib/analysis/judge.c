/* The verdict on one function: does any body instruction lack the record?
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "analysis/judge.h"

#include "analysis/floor.h"
#include "analysis/frames.h"

enum cause
body_offence (const struct body *body, const struct insn *insn)
{
  if (insn->frame == FRAME_UNREACHED || insn->frame == FRAME_INSTALLED
      || insn->floor || insn->op == OP_INVALID)
    return CAUSE_NONE;
  if (insn->frame == FRAME_CLOBBERED)
    return CAUSE_CLOBBERED;
  if (!body->has_frame)
    return insn->frame == FRAME_PARTIAL ? CAUSE_BAD_RECORD : CAUSE_NO_FRAME;
  return insn->frame == FRAME_RELOADED ? CAUSE_EARLY_TEARDOWN
                                       : CAUSE_LATE_SETUP;
}

static struct verdict
sum_up (const struct body *body)
{
  struct verdict verdict = { CAUSE_NONE, 0, 0 };
  for (size_t i = 0; i < body->insns.count; i++)
    {
      const struct insn *insn = &body->insns.items[i];
      enum cause cause = body_offence (body, insn);
      verdict.instructions += insn->frame != FRAME_UNREACHED;
      verdict.offending += cause != CAUSE_NONE;
      if (cause && (!verdict.cause || cause < verdict.cause))
        verdict.cause = cause;
    }
  /* A violation stands, whatever else could not be seen.  */
  if (!verdict.cause)
    verdict.cause = body->doubt;
  else if (body->function->may_be_thunk)
    verdict = (struct verdict){ CAUSE_MAYBE_THUNK, verdict.instructions, 0 };
  return verdict;
}

bool
body_enters_another (const struct body *body, const function_list *functions)
{
  for (size_t i = 0; i < body->transfers.count; i++)
    {
      const struct insn *jump = &body->insns.items[body->transfers.items[i]];
      if (!jump->floor || !insn_jumps (jump) || jump->destination)
        continue;
      /* A tail call may pass over a landing pad or a patch area.  */
      const struct function *host = function_at (functions, jump->target);
      for (struct insn insn = { 0 };
           host && !host->settled && function_next (body->binary, host, &insn)
           && insn.address < jump->target;)
        if (insn.op != OP_NOP)
          return true;
    }
  return false;
}

struct verdict
body_judge (struct body *body, const struct binary *binary,
            const struct function *function)
{
  body_reset (body, binary, function);
  if (function->settled || function->size == 0)
    return (struct verdict){ .cause = function->settled };

  body_decode (body);
  frames_find (body);
  floor_mark (body);
  return sum_up (body);
}
