/* Carry the state of the frame along every direct path of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Whether a call returns cannot be read off the instructions.  But compiled
   code has one stack layout at each instruction, so what follows a call is
   entered last.  If it turns out to belong to a path with another layout, the
   call does not return.  */

#include "analysis/tracer.h"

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
note_departure (struct tracer *tracer, struct insn *insn,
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
    *departure = (struct departure){ weight, insn, *machine };
}

static void
note_nop (struct tracer *tracer, struct insn *insn,
          const struct machine *machine)
{
  if (insn->is_landing_pad || insn->frame == FRAME_RELOADED)
    return;
  if (machine_is_flat (machine))
    tracer->flat_nop = (struct departure){ 1, insn, *machine };
  else if (tracer->inside.weight < 2)
    tracer->inside = (struct departure){ 2, insn, *machine };
}

/* MACHINE is the state after INSN.  */
static void
note_frame (struct tracer *tracer, struct insn *insn,
            const struct machine *machine)
{
  tracer->body->has_frame = true;
  if (!tracer->inside.weight)
    tracer->inside = (struct departure){ 1, insn, *machine };
}

/* What runs after a call whose next instruction is INSN.  Compilers pad after
   one that does not return, and a jump may land on any of the padding.  */
static const struct insn *
skip_filler (const struct insn *insn)
{
  while (insn_is_filler (insn) && !insn->label && !insn->ends_part)
    insn++;
  return insn;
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

  tracer->returns_in_frame
      |= insn->flow == FLOW_RETURN && insn->frame == FRAME_INSTALLED;
  if (insn->misses_boundary)
    tracer->body->doubt = CAUSE_OVERLAPPING;
  else if (destination)
    jump (tracer, destination, machine);
  else if (insn->flow != FLOW_TRAP && insn->flow != FLOW_BRANCH)
    note_departure (tracer, insn, machine);

  if (!insn_falls_through (insn))
    return false;
  if (insn->flow == FLOW_CALL
      && (tracer->body->has_indirect_jump || tracer->flat_nop.weight
          || skip_filler (insn + 1)->label))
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
  if (insn->flow != FLOW_RETURN || !arch->call_pushes)
    return;
  tracer->is_unbalanced
      |= machine->sp.origin == ENTRY_SP && !machine_is_flat (machine);
  /* Whatever else was lost track of, this is what a return uses.  */
  if (rule->kind != UNWIND_INSIDE)
    rule->return_address = (struct unwind_slot){ SLOT_MEMORY, arch->sp, 0 };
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
      if (insn->op == OP_NOP)
        note_nop (tracer, insn, &machine);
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
          if (state == FRAME_INSTALLED)
            note_frame (tracer, insn, &machine);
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
can_return_to (const struct tracer *tracer, const struct insn *insn,
               const struct machine *machine)
{
  insn = skip_filler (insn);
  if (insn->label && label_of (tracer, insn)->reached)
    {
      const struct machine *known = &label_of (tracer, insn)->machine;
      return known->sp.origin == machine->sp.origin
                 ? place_equal (known->sp, machine->sp)
                 : !machine_is_flat (known);
    }
  if (machine_is_flat (machine)
      || !(insn->label || tracer->flat.weight || tracer->flat_nop.weight))
    return true;
  return !expects_flat_stack (
      expectation_from (tracer->body, tracer->labels, insn));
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

void
tracer_follow (struct tracer *tracer, struct insn *insn,
               const struct machine *machine)
{
  enter (tracer, insn, machine);
  follow_all (tracer);
}

void
tracer_start (struct tracer *tracer, struct body *body)
{
  *tracer = (struct tracer){
    .body = body,
    .arch = body->binary->arch,
    .labels = xcalloc (body->label_count + 1, sizeof (struct label)),
  };
}

void
tracer_release (struct tracer *tracer)
{
  free (tracer->labels);
  free (tracer->queue.items);
  free (tracer->after_calls.items);
}
