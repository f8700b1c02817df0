/* Recognise what Go's compiler runs outside the frame in order to have one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/*   1: lea -N(%rsp),%r12          only for a large frame
        cmp 16(%r14),%r12
        jbe 2f
        push %rbp
        ...
     2: mov %rax,8(%rsp)           each argument that is in a register
        call runtime.morestack
        mov 8(%rsp),%rax
        jmp 1b                                                             */

#include "analysis/go.h"

enum
{
  /* In instructions.  */
  LONGEST_CHECK = 10,
  LONGEST_SPILL = 40
};

/* If the code at FIRST makes one call and starts over, mark it.  */
static bool
mark_growth (const struct arch *arch, struct insn *first)
{
  regset frame = REG_BIT (arch->sp) | REG_BIT (arch->fp);
  struct insn *call = insn_skip_run (first, LONGEST_SPILL, frame);
  if (call->flow != FLOW_CALL || call->ends_part)
    return false;
  struct insn *jump = insn_skip_run (call + 1, LONGEST_SPILL, frame);
  if (jump->flow != FLOW_JUMP || jump->destination != 1)
    return false;
  /* The runtime puts the link register back.  */
  call->writes = 0;
  while (first <= jump)
    first++->floor = true;
  return true;
}

void
go_mark_stack_check (struct body *body)
{
  const struct arch *arch = body->binary->arch;
  struct insn *entry = body->insns.items;
  bool has_read_sp = false;
  for (struct insn *insn = entry;
       entry->label && insn - entry < LONGEST_CHECK && !insn->ends_part
       && !(insn->writes & REG_BIT (arch->sp));
       insn++)
    if (insn->flow == FLOW_NEXT && insn->op != OP_STORE)
      has_read_sp |= insn->op != OP_LOAD && (insn->reads & REG_BIT (arch->sp));
    else if (insn->flow == FLOW_BRANCH && has_read_sp && insn->destination
             && mark_growth (arch, body_destination (body, insn)))
      for (struct insn *part = entry; part <= insn; part++)
        part->floor = true;
    else
      return;
}

/* duffzero and duffcopy are entered in the middle, and so have no prologue:

        mov %rbp,-16(%rsp)
        lea -16(%rsp),%rbp
        call duffzero+N            completes the record
        mov (%rbp),%rbp                                                    */

static const struct insn *
previous (const struct body *body, const struct insn *insn)
{
  while (insn > body->insns.items && (--insn)->op == OP_NOP)
    continue;
  return insn;
}

void
go_mark_lent_record (const struct body *body, struct insn *insn)
{
  const struct arch *arch = body->binary->arch;
  struct insn *call = insn_skip_nops (insn);
  if (call->flow != FLOW_CALL || call->ends_part)
    return;
  const struct insn *link = previous (body, call),
                    *save = previous (body, link);
  struct insn *undo = insn_skip_nops (call + 1);
  if (save->frame == FRAME_INSTALLED && save->op == OP_STORE
      && save->reg == arch->fp && save->base == arch->sp && save->offset < 0
      && link->op == OP_ADD && link->reg == arch->fp && link->base == arch->sp
      && link->offset == save->offset && !undo->ends_part
      && undo[1].frame == FRAME_INSTALLED)
    while (insn <= undo)
      insn++->floor = true;
}
