/* Find the state of the frame at each instruction of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "analysis/frames.h"

#include "analysis/go.h"
#include "analysis/indirect.h"
#include "analysis/split-stack.h"

/* An i386 callee may take its arguments off the stack, which nothing at the
   call shows.  Trust no offset from the stack pointer after the first one.  */
static void
doubt_stack_offsets (const struct tracer *tracer)
{
  const struct body *body = tracer->body;
  const struct unwind_slot lost = { .where = SLOT_UNKNOWN };
  bool is_straight = true;
  for (size_t i = 0; i < body->rules.count; i++)
    {
      const struct insn *insn = &body->insns.items[i];
      struct unwind_rule *rule = &body->rules.items[i];
      is_straight &= !insn->label;
      if (!is_straight && insn->flow != FLOW_RETURN)
        {
          if (rule->return_address.reg == tracer->arch->sp)
            rule->return_address = lost;
          if (rule->callers_fp.reg == tracer->arch->sp)
            rule->callers_fp = lost;
        }
      is_straight &= insn->flow == FLOW_NEXT;
    }
}

/* Exempt code may be many stubs in a row, each called like a function.  Those
   that others jump to come last, to be seen as the others leave them.  */
static void
enter_stubs (struct tracer *tracer)
{
  const struct body *body = tracer->body;
  const struct machine entry = machine_at_entry (tracer->arch);
  for (int round = 0; round < 2; round++)
    for (size_t i = 0; i < body->insns.count; i++)
      {
        struct insn *insn = &body->insns.items[i];
        bool starts = i == 0 || !insn_falls_through (insn - 1);
        if (insn->frame == FRAME_UNREACHED && starts
            && (round || !insn->label))
          tracer_follow (tracer, insn, &entry);
      }
}

static void
enter_function (struct tracer *tracer)
{
  struct body *body = tracer->body;
  struct machine machine = machine_at_entry (tracer->arch);
  if (body->function->is_orphan)
    {
      machine = machine_inside_frame (tracer->arch);
      body->has_frame = true;
    }
  tracer_follow (tracer, body->insns.items, &machine);
  follow_indirect_paths (tracer);
}

void
frames_find (struct body *body)
{
  split_stack_mark (body);
  go_mark_stack_check (body);
  struct tracer tracer;
  tracer_start (&tracer, body);
  if (body->function->settled)
    enter_stubs (&tracer);
  else
    enter_function (&tracer);
  if (tracer.is_unbalanced)
    doubt_stack_offsets (&tracer);
  tracer_release (&tracer);
}
