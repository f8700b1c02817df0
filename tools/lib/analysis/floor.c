/* Mark the floor: the instructions that cannot but run without the record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Each run of neighbouring instructions outside the frame is read twice.
   Forwards, to mark those that build or free the frame.  Then backwards, to
   add those that only compute a register for the first kind.  */

#include <string.h>

#include "analysis/floor.h"
#include "analysis/go.h"

enum
{
  LONGEST_PROBE_LOOP = 8,
  LONGEST_NONLOCAL_JUMP = 8
};

/* What the forward pass has seen of a run so far.  */
struct run
{
  struct body *body;
  const struct arch *arch;
  struct insn *first, *last;
  regset from_sp;  /* Registers computed from the stack pointer.  */
  regset consumed; /* Registers that the floor has read.  */
  bool saved_fp;
};

static bool
writes (const struct insn *insn, uint8_t reg)
{
  return insn->writes & REG_BIT (reg);
}

static regset
frame_registers (const struct arch *arch)
{
  return REG_BIT (arch->sp) | REG_BIT (arch->fp) | REG_BIT (arch->link);
}

/* The name of what INSN calls, or null.  */
static const char *
callee_name (const struct binary *binary, const struct insn *insn)
{
  const struct relocation *relocation
      = binary_relocation_in (binary, insn->address, insn->length);
  if (relocation && *relocation->symbol)
    return relocation->symbol;
  size_t i = LOWER_BOUND (binary->symbols, insn->target);
  return i < binary->symbols.count
                 && binary->symbols.items[i].address == insn->target
             ? binary->symbols.items[i].name
             : NULL;
}

/* Is INSN, which stands where the tracing hook NAME would, a call of it?  A
   call through the PLT or the GOT shows no name, but then the file must
   MENTION it, unless it mentions nothing at all.  */
static bool
calls_hook (const struct body *body, const struct insn *insn, const char *name,
            bool mentioned)
{
  const char *callee = callee_name (body->binary, insn);
  if (callee)
    return strcmp (callee, name) == 0;
  return mentioned || (!body->binary->has_symbols && body->has_frame);
}

/* Is INSN between a push at the entry and its pop?  That is how a
   nested function keeps its static chain from __fentry__.  */
static bool
is_between_chain_saves (const struct body *body, const struct insn *insn)
{
  const struct insn *first = insn_skip_nops (body->insns.items);
  return first < insn && !insn->ends_part && first->step < 0
         && insn[1].step > 0 && first->reg == insn[1].reg
         && first->reg != body->binary->arch->fp;
}

/* -mnop-mcount leaves the push and the pop around its NOP.  */
static void
mark_chain_saves (const struct body *body)
{
  struct insn *push = insn_skip_nops (body->insns.items);
  if (push->ends_part || push[1].op != OP_NOP)
    return;
  struct insn *pop = insn_skip_nops (push + 1);
  if (is_between_chain_saves (body, pop - 1))
    push->floor = pop->floor = true;
}

static bool
is_hook (const struct run *run, struct insn *insn)
{
  const struct body *body = run->body;
  bool saves_chain = is_between_chain_saves (body, insn);
  /* The large code model first computes the address.  */
  bool opens = insn == insn_skip_nops (body->insns.items) + saves_chain
               || (run->first == body->insns.items && insn->target == NO_TARGET
                   && !run->saved_fp);
  if (opens
      && ((saves_chain && body->has_frame) || body->function->opens_with_hook
          || calls_hook (body, insn, "__fentry__",
                         body->binary->mentions_fentry)))
    {
      if (saves_chain)
        insn_skip_nops (body->insns.items)->floor = insn[1].floor = true;
      return true;
    }
  return !insn->ends_part && !insn_falls_through (insn + 1)
         && calls_hook (body, insn, "__return__",
                        body->binary->mentions_return_hook);
}

static bool
is_exit (const struct body *body, const struct insn *insn)
{
  switch (insn->flow)
    {
    case FLOW_RETURN:
      return true;
    case FLOW_INDIRECT:
      return insn->frame == FRAME_RELOADED || !body->has_frameless_switch;
    case FLOW_JUMP:
      return !insn->destination
             || (insn->destination == 1 && insn->frame == FRAME_RELOADED);
    default:
      return false;
    }
}

/* Does INSN save a register so that it can point at the arguments of a
   function that realigns its stack?  */
static bool
is_early_push (const struct run *run, struct insn *insn)
{
  if (insn->ends_part || !insn->step)
    return false;
  const struct insn *next = insn_skip_nops (insn + 1);
  return next->op == OP_ADD && next->reg == insn->reg
         && next->base == run->arch->sp;
}

static bool
builds_frame (const struct run *run, struct insn *insn)
{
  const struct arch *arch = run->arch;
  regset stored = REG_BIT (insn->reg) | REG_BIT (insn->reg2);
  switch (insn->op)
    {
    case OP_STORE:
      if (stored & (REG_BIT (arch->fp) | REG_BIT (arch->link)))
        return run->from_sp & REG_BIT (insn->base);
      return insn->reg != NO_REG && is_early_push (run, insn);
    /* Once the saves have begun, this initialises a variable.  */
    case OP_STORE_ZERO:
      return !run->saved_fp && (run->from_sp & REG_BIT (insn->base));
    case OP_LOAD:
      return false;
    default:
      return writes (insn, arch->sp) || writes (insn, arch->fp);
    }
}

/* Is INSN the last of __builtin_eh_return but for the jump to the handler?  */
static bool
leads_to_handler (const struct arch *arch, const struct insn *insn)
{
  return writes (insn, arch->sp) && insn_falls_through (insn)
         && insn[1].flow == FLOW_INDIRECT;
}

static bool
frees_frame (const struct run *run, const struct insn *insn)
{
  const struct arch *arch = run->arch;
  if (insn->op == OP_ZERO)
    return run->consumed & insn->writes;
  /* On AArch64, an epilogue may choose between a return and a handler.  */
  if (insn->flow == FLOW_BRANCH)
    return insn->destination && !insn->ends_part
           && (leads_to_handler (arch, insn + 1)
               || leads_to_handler (arch, body_destination (run->body, insn)));
  /* Only what was pushed ahead of the record has to be popped this late.  */
  if (insn->op == OP_LOAD
      && (insn->writes & arch->callee_saved & ~run->consumed))
    return insn->writes & run->body->pushed_early;
  return writes (insn, arch->sp)
         || (insn->op == OP_LOAD && writes (insn, arch->link));
}

/* If INSN closes a short loop that probes the stack, mark the loop.  */
static void
mark_probe_loop (const struct run *run, struct insn *insn)
{
  struct insn *head = body_destination (run->body, insn);
  if (!head || head < run->first || head > insn
      || insn - head > LONGEST_PROBE_LOOP)
    return;
  bool probes = false;
  for (const struct insn *member = head; member < insn; member++)
    probes |= member->op == OP_STORE_ZERO && member->floor;
  if (!probes)
    return;
  /* While the stack pointer moves, a copy of it stands in for unwinders.  */
  for (struct insn *member = run->first; member <= insn; member++)
    member->floor |= member >= head
                     || (member->op == OP_ADD && member->base == run->arch->sp
                         && member->offset == 0);
}

static bool
is_essential (const struct run *run, struct insn *insn)
{
  if (insn->op == OP_NOP || insn->op == OP_GUARD || is_exit (run->body, insn))
    return true;
  if (insn->flow == FLOW_CALL)
    return is_hook (run, insn);
  if (!run->body->has_frame)
    return false;
  return insn->frame == FRAME_RELOADED ? frees_frame (run, insn)
                                       : builds_frame (run, insn);
}

static void
mark_essentials (struct run *run)
{
  const struct arch *arch = run->arch;
  run->from_sp = REG_BIT (arch->sp);
  for (struct insn *insn = run->first; insn <= run->last; insn++)
    {
      insn->floor |= is_essential (run, insn);
      if (insn->destination && insn->frame == FRAME_INHERITED
          && run->body->has_frame)
        mark_probe_loop (run, insn);
      if (insn->floor)
        run->consumed |= insn->reads;
      if (insn->floor && insn->op == OP_STORE && insn->step)
        run->body->pushed_early |= REG_BIT (insn->reg) & arch->callee_saved;
      if (insn->reads & run->from_sp)
        run->from_sp |= insn->writes;
      run->saved_fp |= insn->op == OP_STORE && insn->reg == arch->fp;
    }
}

static void
mark_operand_setup (const struct run *run)
{
  regset needed = 0;
  for (size_t i = (size_t)(run->last - run->first) + 1; i-- > 0;)
    {
      struct insn *insn = &run->first[i];
      if (insn->flow == FLOW_NEXT && insn->op != OP_STORE && insn->writes
          && !(insn->writes & ~needed))
        insn->floor = true;
      needed &= ~insn->writes;
      /* The address of a tail call could be computed inside the frame.  */
      if (insn->floor && insn->flow != FLOW_INDIRECT
          && insn->flow != FLOW_RETURN && insn->op != OP_NOP)
        needed |= (insn->op == OP_STORE ? REG_BIT (insn->base) : insn->reads)
                  & ~frame_registers (run->arch);
    }
}

/* A non-local jump loads the frame register and the stack pointer, in either
   order, and leaves.  If FIRST, where the frame register has just become
   foreign, is the rest of one, treat it as following a teardown.  */
static void
excuse_nonlocal_jump (const struct body *body, struct insn *first)
{
  struct insn *last = insn_skip_run (first, LONGEST_NONLOCAL_JUMP, 0);
  if (last->flow != FLOW_INDIRECT && last->flow != FLOW_RETURN
      && !(last->flow == FLOW_JUMP && !last->destination))
    return;

  bool loads_sp = false;
  const struct insn *insn
      = first - MIN (first - body->insns.items, LONGEST_NONLOCAL_JUMP);
  for (; insn < last; insn++)
    loads_sp |= writes (insn, body->binary->arch->sp) && !insn->step
                && !(insn->op == OP_ADD && insn->base == insn->reg);
  for (; loads_sp && first <= last; first++)
    first->frame = FRAME_RELOADED;
}

static bool
is_outside_frame (const struct insn *insn)
{
  return insn->frame == FRAME_INHERITED || insn->frame == FRAME_PARTIAL
         || insn->frame == FRAME_RELOADED;
}

void
floor_mark (struct body *body)
{
  struct insn *insns = body->insns.items, *end = insns + body->insns.count;
  mark_chain_saves (body);
  for (struct insn *insn = insns; insn < end; insn++)
    {
      if (insn->frame == FRAME_CLOBBERED && insn > insns
          && insn[-1].frame != FRAME_CLOBBERED
          && insn_falls_through (insn - 1))
        {
          go_mark_lent_record (body, insn);
          excuse_nonlocal_jump (body, insn);
        }
      if (!is_outside_frame (insn))
        continue;

      struct run run
          = { .body = body, .arch = body->binary->arch, .first = insn };
      while (insn_falls_through (insn) && is_outside_frame (insn + 1))
        insn++;
      run.last = insn;
      mark_essentials (&run);
      mark_operand_setup (&run);
    }
}
