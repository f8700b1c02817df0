/* Find the state of the frame at each instruction that can be reached.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Direct jumps are simply followed.  Two things cannot be read off the
   instructions: whether a call returns, and where an indirect jump or an
   exception lands.  Both are settled by the rule that compiled code has one
   stack layout at each instruction:

   - What follows a call is entered last.  If it turns out to belong to a path
     with another layout, the call does not return.

   - Code that nothing leads to is the target of an indirect jump or a landing
     pad, and runs in the state of such a jump or of a call.  If the function
     has these both with and without a frame, the code itself shows which it
     expects.  */

#include "analysis/trace.h"

#include "analysis/machine.h"

enum
{
  /* How many instructions are read to see what code expects.  */
  LOOKAHEAD = 48
};

struct edge
{
  struct insn *to;
  struct machine machine;
};

struct label
{
  bool reached, queued;
  struct machine machine;
};

/* A state in which control leaves for a place unknown.  */
struct departure
{
  int weight; /* How likely it is to lead to stray code; 0 if none.  */
  struct machine machine;
};

struct tracer
{
  struct body *body;
  const struct arch *arch;
  struct label *labels;
  VECTOR (uint32_t) queue;          /* Instructions with a changed label.  */
  VECTOR (struct edge) after_calls; /* Not yet followed from NEXT_CALL on.  */
  size_t next_call;
  struct departure flat, deep;
  bool is_unbalanced; /* It returns with something left on the stack.  */
};

enum expectation
{
  EXPECTS_ANYTHING,
  EXPECTS_FRAME,
  EXPECTS_NO_FRAME,
  EXPECTS_TO_BUILD_FRAME,
  EXPECTS_NOTHING /* It is not code.  */
};

static size_t
index_of (const struct tracer *tracer, const struct insn *insn)
{
  return (size_t)(insn - tracer->body->insns.items);
}

static struct label *
label_of (const struct tracer *tracer, const struct insn *insn)
{
  return &tracer->labels[insn->label];
}

/* What INSN alone says of the state in which it runs.  */
static enum expectation
expectation_of (const struct tracer *tracer, const struct insn *insn,
                bool stack_grew)
{
  const struct arch *arch = tracer->arch;
  if (insn->op == OP_INVALID)
    return EXPECTS_NOTHING;
  if (insn->label && label_of (tracer, insn)->reached && !stack_grew)
    return machine_is_flat (&label_of (tracer, insn)->machine)
               ? EXPECTS_NO_FRAME
               : EXPECTS_FRAME;
  if (insn->op == OP_ADD && insn->reg == arch->fp && insn->base == arch->sp
      && stack_grew)
    return EXPECTS_TO_BUILD_FRAME;
  if (insn->flow == FLOW_RETURN)
    return stack_grew ? EXPECTS_ANYTHING : EXPECTS_NO_FRAME;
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

static enum expectation
expectation_from (const struct tracer *tracer, const struct insn *insn)
{
  bool stack_grew = false;
  for (int i = 0; i < LOOKAHEAD; i++)
    {
      stack_grew |= grows_stack (tracer->arch, insn);
      enum expectation expectation = expectation_of (tracer, insn, stack_grew);
      if (expectation != EXPECTS_ANYTHING || insn->flow == FLOW_CALL)
        return expectation;
      if (insn->flow == FLOW_JUMP && insn->destination)
        insn = body_destination (tracer->body, insn);
      else if (insn_falls_through (insn))
        insn++;
      else
        break;
    }
  return EXPECTS_ANYTHING;
}

/* Bring MACHINE to the label at INSN; return whether that is news.  */
static bool
arrive (struct tracer *tracer, const struct insn *insn,
        const struct machine *machine)
{
  struct label *label = label_of (tracer, insn);
  if (label->reached)
    return machine_merge (&label->machine, machine, index_of (tracer, insn));
  label->reached = true;
  label->machine = *machine;
  return true;
}

static void
jump (struct tracer *tracer, const struct insn *to,
      const struct machine *machine)
{
  struct label *label = label_of (tracer, to);
  if (arrive (tracer, to, machine) && !label->queued)
    {
      label->queued = true;
      *PUSH (tracer->queue) = (uint32_t)index_of (tracer, to);
    }
}

static void
note_departure (struct tracer *tracer, const struct insn *insn,
                const struct machine *machine)
{
  bool indirect = insn->flow == FLOW_INDIRECT;
  bool installed = insn->frame == FRAME_INSTALLED;
  if (insn->frame == FRAME_RELOADED)
    return;

  struct departure *departure
      = machine_is_flat (machine) ? &tracer->flat : &tracer->deep;
  int weight = 0;
  if (indirect
      || (departure == &tracer->deep
          && (installed || insn->flow == FLOW_CALL)))
    weight = 1 + indirect + 2 * installed;
  if (weight > departure->weight)
    *departure = (struct departure){ weight, *machine };
}

/* Pass MACHINE on from INSN, which has run.  Return whether to go straight on
   with the next instruction.  */
static bool
pass_on (struct tracer *tracer, struct insn *insn,
         const struct machine *machine)
{
  struct insn *destination = body_destination (tracer->body, insn);
  /* A function may end in a tail call of itself.  */
  if (destination == tracer->body->insns.items
      && insn->frame == FRAME_RELOADED)
    destination = NULL;

  if (insn->misses_boundary)
    tracer->body->doubt = CAUSE_OVERLAPPING;
  else if (destination)
    jump (tracer, destination, machine);
  else if (insn->flow != FLOW_TRAP && insn->flow != FLOW_BRANCH)
    note_departure (tracer, insn, machine);

  if (!insn_falls_through (insn))
    return false;
  if (insn->flow == FLOW_CALL
      && (tracer->body->has_indirect_jump || insn[1].label
          || insn_skip_nops (insn + 1)->label))
    {
      *PUSH (tracer->after_calls) = (struct edge){ insn + 1, *machine };
      return false;
    }
  return true;
}

/* Is the loop from HEAD to BRANCH yet to settle?  One that probes the stack
   moves the stack pointer, so what follows must wait for its last round.  */
static bool
will_repeat (const struct tracer *tracer, const struct insn *head,
             const struct insn *branch)
{
  return body_destination (tracer->body, branch) == head
         && label_of (tracer, head)->queued;
}

static void
note_rule (struct tracer *tracer, const struct insn *insn,
           const struct machine *machine)
{
  const struct arch *arch = tracer->arch;
  struct unwind_rule *rule
      = &tracer->body->rules.items[index_of (tracer, insn)];
  *rule = machine_rule (arch, machine);
  if (insn->flow != FLOW_RETURN || !arch_call_pushes (arch))
    return;
  tracer->is_unbalanced
      |= machine->sp.origin == ENTRY_SP && !machine_is_flat (machine);
  /* Whatever else was lost track of, this is what a return uses.  */
  if (rule->kind != UNWIND_INSIDE)
    rule->return_address = (struct unwind_slot){ SLOT_MEMORY, arch->sp, 0 };
}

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

/* Run from INSN for as long as there is something to learn.  */
static void
run (struct tracer *tracer, struct insn *insn, struct machine machine)
{
  const struct arch *arch = tracer->arch;
  enum frame_state state = machine_frame_state (arch, &machine);
  regset followed = machine_followed (arch, &machine);
  const struct insn *head = insn;
  const bool wants_rules = tracer->body->rules.count;
  for (;; insn++)
    {
      insn->frame = state;
      if (insn->op == OP_INVALID)
        {
          tracer->body->doubt = CAUSE_UNDECODABLE;
          return;
        }
      if (wants_rules)
        note_rule (tracer, insn, &machine);
      /* Most instructions cannot matter, and speed depends on seeing so.  */
      bool matters = (insn->writes & followed) || insn->flow == FLOW_CALL
                     || ((insn->op == OP_STORE || insn->op == OP_ADD)
                         && (insn->reads & followed));
      if (matters)
        machine_step (arch, &machine, insn, index_of (tracer, insn));
      if (insn->flow == FLOW_NEXT && insn->ends_part)
        {
          /* __builtin_unreachable may leave nothing after the setup.  */
          tracer->body->has_frame
              |= machine_frame_state (arch, &machine) == FRAME_INSTALLED;
          return;
        }
      if (insn->flow != FLOW_NEXT
          && (!pass_on (tracer, insn, &machine)
              || will_repeat (tracer, head, insn)))
        return;

      if (insn[1].label)
        {
          if (!arrive (tracer, insn + 1, &machine))
            return;
          head = insn + 1;
          machine = label_of (tracer, head)->machine;
        }
      if (matters || insn[1].label)
        {
          state = machine_frame_state (arch, &machine);
          followed = machine_followed (arch, &machine);
          tracer->body->has_frame |= state == FRAME_INSTALLED;
        }
    }
}

static void
enter (struct tracer *tracer, struct insn *insn, const struct machine *machine)
{
  if (insn->label)
    jump (tracer, insn, machine);
  else
    run (tracer, insn, *machine);
}

/* Can a call that leaves MACHINE return to the code at INSN?  */
static bool
can_return_to (const struct tracer *tracer, struct insn *insn,
               const struct machine *machine)
{
  if (!insn->label)
    insn = insn_skip_nops (insn);
  if (insn->label && label_of (tracer, insn)->reached)
    {
      const struct machine *known = &label_of (tracer, insn)->machine;
      return known->sp.origin == machine->sp.origin
                 ? place_equal (known->sp, machine->sp)
                 : !machine_is_flat (known);
    }
  if (machine_is_flat (machine) || !(insn->label || tracer->flat.weight))
    return true;
  enum expectation expectation = expectation_from (tracer, insn);
  return expectation != EXPECTS_NO_FRAME
         && expectation != EXPECTS_TO_BUILD_FRAME;
}

static void
follow_all (struct tracer *tracer)
{
  for (;;)
    if (tracer->queue.count)
      {
        struct insn *insn
            = &tracer->body->insns
                   .items[tracer->queue.items[--tracer->queue.count]];
        label_of (tracer, insn)->queued = false;
        run (tracer, insn, label_of (tracer, insn)->machine);
      }
    else if (tracer->next_call < tracer->after_calls.count)
      {
        struct edge edge = tracer->after_calls.items[tracer->next_call++];
        if (can_return_to (tracer, edge.to, &edge.machine))
          enter (tracer, edge.to, &edge.machine);
      }
    else
      return;
}

/* Enter the stray code at INSN, if anything could lead there.  */
static bool
adopt (struct tracer *tracer, struct insn *insn)
{
  enum expectation expectation = expectation_from (tracer, insn);
  bool wants_flat = expectation == EXPECTS_NO_FRAME
                    || expectation == EXPECTS_TO_BUILD_FRAME;
  struct machine machine = tracer->deep.machine;
  if (expectation == EXPECTS_NOTHING)
    return false;
  if (tracer->flat.weight
      && (wants_flat || !tracer->deep.weight
          || (expectation == EXPECTS_ANYTHING && tracer->deep.weight % 2)))
    {
      machine = tracer->flat.machine;
      tracer->body->has_frameless_switch = true;
    }
  /* Assembly may have a second entry point.  */
  else if (expectation == EXPECTS_TO_BUILD_FRAME && insn[-1].flow != FLOW_CALL)
    machine = machine_at_entry (tracer->arch);
  else if (expectation == EXPECTS_NO_FRAME && insn[-1].flow != FLOW_CALL)
    return false;

  enter (tracer, insn, &machine);
  follow_all (tracer);
  return true;
}

/* -mharden-sls puts a barrier after each exit.  */
static bool
is_filler (const struct insn *insn)
{
  return insn->op == OP_NOP || insn->op == OP_BARRIER;
}

/* Code with a label may yet be reached from other stray code, so it is left
   for a second round, WITH_LABELS.  Return whether any was left.  */
static bool
adopt_strays (struct tracer *tracer, bool with_labels)
{
  const struct body *body = tracer->body;
  bool left = false;
  for (size_t i = 0; i < body->insns.count; i++)
    {
      struct insn *insn = &body->insns.items[i];
      if (insn->frame != FRAME_UNREACHED || is_filler (insn)
          || ((with_labels || !insn->label) && adopt (tracer, insn)))
        continue;
      left = true;
      for (; insn_falls_through (insn) && insn[1].frame == FRAME_UNREACHED;
           insn++)
        i++;
    }
  return left;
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
          {
            enter (tracer, insn, &entry);
            follow_all (tracer);
          }
      }
}

static void
enter_function (struct tracer *tracer)
{
  const struct machine entry = machine_at_entry (tracer->arch);
  enter (tracer, tracer->body->insns.items, &entry);
  follow_all (tracer);
  if ((tracer->flat.weight || tracer->deep.weight)
      && adopt_strays (tracer, false))
    adopt_strays (tracer, true);
}

void
trace_frames (struct body *body)
{
  struct tracer tracer
      = { .body = body,
          .arch = body->binary->arch,
          .labels = xcalloc (body->label_count + 1, sizeof (struct label)) };
  if (body->function->settled)
    enter_stubs (&tracer);
  else
    enter_function (&tracer);
  if (tracer.is_unbalanced)
    doubt_stack_offsets (&tracer);
  free (tracer.labels);
  free (tracer.queue.items);
  free (tracer.after_calls.items);
}
