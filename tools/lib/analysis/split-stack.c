/* Recognise the check that -fsplit-stack puts before the prologue.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/*      lea -N(%rsp),%r11          only for a large frame
        cmp %fs:0x70,%r11
        jae 1f                     or jb, with the call out of line
        mov $N,%r10d; mov $0,%r11d
        call __morestack
        ret
        lea 24(%rbp),%r11; jmp 2f  only with variable arguments
     1: lea 8(%rsp),%r11           likewise
     2: push %rbp

   __morestack calls the instruction after the `ret' on a new stack.  */

#include "analysis/split-stack.h"

enum
{
  /* No straight run of the check is longer.  */
  LONGEST_RUN = 10
};

/* If the run at FIRST calls __morestack, return its `ret'.  */
static struct insn *
morestack_return (struct insn *first)
{
  struct insn *call = insn_skip_run (first, LONGEST_RUN, 0);
  return call->flow == FLOW_CALL && !call->ends_part
                 && call[1].flow == FLOW_RETURN
             ? call + 1
             : NULL;
}

/* Mark what leads from INSN to the prologue: copies to temporaries of the
   argument pointer or the static chain, and a jump.  */
static void
mark_way_on (const struct arch *arch, struct insn *insn, bool after_call)
{
  regset kept = arch->callee_saved | REG_BIT (arch->sp) | REG_BIT (arch->fp);
  for (; insn->op == OP_ADD && !(insn->writes & kept) && !insn->ends_part;
       insn++)
    {
      bool resumes
          = insn->base == arch->fp || insn->reg == arch->split_stack_chain;
      if (insn->base != arch->sp && !(after_call && resumes))
        return;
      insn->floor = true;
    }
  /* A jump to itself is the body of an endless loop.  */
  if (insn->flow == FLOW_JUMP && insn->target != insn->address)
    insn->floor = true;
}

void
split_stack_mark (struct body *body)
{
  const struct arch *arch = body->binary->arch;
  struct insn *entry = insn_skip_nops (body->insns.items);
  /* Step over a call of __fentry__.  */
  struct insn *hook = insn_skip_run (entry, LONGEST_RUN, 0);
  if (hook->flow == FLOW_CALL && !hook->ends_part)
    entry = hook + 1;
  struct insn *branch = insn_skip_run (entry, LONGEST_RUN, 0), *limit = entry;
  while (limit < branch && limit->op != OP_STACK_LIMIT)
    limit++;
  if (limit == branch || branch->flow != FLOW_BRANCH || !branch->destination
      || branch->ends_part)
    return;

  bool inline_call = morestack_return (branch + 1);
  struct insn *slow
      = inline_call ? branch + 1 : body_destination (body, branch);
  struct insn *fast
      = inline_call ? body_destination (body, branch) : branch + 1;
  struct insn *ret = morestack_return (slow);
  if (!ret)
    return;

  limit->floor = branch->floor = true;
  /* The argument pointer may be taken ahead of the branch.  */
  for (struct insn *insn = entry; insn < branch; insn++)
    insn->floor |= insn->op == OP_ADD && insn->base == arch->sp;
  /* Seen from the function, all of this changes nothing.  */
  for (struct insn *insn = slow; insn <= ret; insn++)
    {
      insn->op = OP_GUARD;
      insn->flow = FLOW_NEXT;
      insn->reads = insn->writes = 0;
    }
  if (!ret->ends_part)
    mark_way_on (arch, insn_skip_nops (ret + 1), true);
  mark_way_on (arch, fast, false);
}
