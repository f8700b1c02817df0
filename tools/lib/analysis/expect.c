/* Tell from code alone whether it is meant to run with a frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "analysis/expect.h"

enum
{
  LOOKAHEAD = 48 /* The most instructions that are read.  */
};

/* What INSN alone says of the state in which it runs.  */
static enum expectation
expectation_of (const struct arch *arch, const struct label *labels,
                const struct insn *insn, bool stack_grew)
{
  if (insn->op == OP_INVALID)
    return EXPECTS_NOTHING;
  if (insn->label && labels[insn->label].reached && !stack_grew)
    return machine_is_flat (&labels[insn->label].machine) ? EXPECTS_NO_FRAME
                                                          : EXPECTS_FRAME;
  if (insn->op == OP_ADD && insn->reg == arch->fp && insn->base == arch->sp
      && stack_grew)
    return EXPECTS_TO_BUILD_FRAME;
  if (insn->flow == FLOW_RETURN)
    return stack_grew ? EXPECTS_ANYTHING : EXPECTS_NO_FRAME;
  if (insn->flow == FLOW_JUMP && !insn->destination && !stack_grew)
    return EXPECTS_TO_LEAVE;
  if (insn->flow == FLOW_CALL
      || (insn->writes & (REG_BIT (arch->fp) | REG_BIT (arch->sp))))
    return stack_grew ? EXPECTS_ANYTHING : EXPECTS_FRAME;
  return EXPECTS_ANYTHING;
}

static bool
grows_stack (const struct arch *arch, const struct insn *insn)
{
  return (insn->writes & REG_BIT (arch->sp)) && insn->base == arch->sp
         && (insn->op == OP_ADD ? insn->offset < 0 : insn->step < 0);
}

enum expectation
expectation_from (const struct body *body, const struct label *labels,
                  const struct insn *insn)
{
  const struct arch *arch = body->binary->arch;
  bool stack_grew = false;
  for (int i = 0; i < LOOKAHEAD; i++)
    {
      stack_grew |= grows_stack (arch, insn);
      enum expectation expectation
          = expectation_of (arch, labels, insn, stack_grew);
      if (expectation != EXPECTS_ANYTHING || insn->flow == FLOW_CALL)
        return expectation;
      if (insn->flow == FLOW_JUMP && insn->destination)
        insn = body_destination (body, insn);
      else if (insn_falls_through (insn))
        insn++;
      else
        break;
    }
  return EXPECTS_ANYTHING;
}
