/* Recognise a function that is too short to be worth a frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The plugin decides the same from RTL, and this must pass whatever that does.
   It counts all but NOPs, as this does, and errs only on the high side.  */

#include "analysis/small-leaf.h"

static bool
is_brief_and_stackless (const struct binary *binary, const struct insn *insn)
{
  regset sp = REG_BIT (binary->arch->sp);
  return insn->flow != FLOW_CALL && insn->op != OP_LENGTHY
         && !(insn->writes & sp) && !((insn->reads & sp) && insn->offset < 0);
}

/* Store the instructions that may run after INSN, and return how many.  */
static size_t
successors (const struct body *body, const struct insn *insn, size_t next[2])
{
  size_t count = 0;
  if (insn->destination)
    next[count++] = insn->destination - 1;
  if (insn_falls_through (insn))
    next[count++] = (size_t)(insn - body->insns.items) + 1;
  return count;
}

/* A jump backwards need not close a loop.  Take away instructions that none
   leads to, over and over: only loops remain.  */
static bool
has_loop (const struct body *body)
{
  size_t count = body->insns.count, next[2];
  size_t *ways_in = xcalloc (count, sizeof *ways_in);
  size_t *taken = xcalloc (count, sizeof *taken), taken_count = 0;
  for (size_t i = 0; i < count; i++)
    for (size_t j = successors (body, &body->insns.items[i], next); j-- > 0;)
      ways_in[next[j]]++;
  for (size_t i = 0; i < count; i++)
    if (ways_in[i] == 0)
      taken[taken_count++] = i;
  for (size_t i = 0; i < taken_count; i++)
    for (size_t j = successors (body, &body->insns.items[taken[i]], next);
         j-- > 0;)
      if (--ways_in[next[j]] == 0)
        taken[taken_count++] = next[j];
  free (ways_in);
  free (taken);
  return taken_count < count;
}

bool
small_leaf_matches (const struct body *body, size_t limit)
{
  size_t counted = 0;
  for (size_t i = 0; i < body->insns.count; i++)
    {
      const struct insn *insn = &body->insns.items[i];
      if (insn->frame == FRAME_UNREACHED || insn->op == OP_NOP)
        continue;
      if (++counted > limit || !is_brief_and_stackless (body->binary, insn))
        return false;
    }
  return !body->doubt && !has_loop (body);
}
