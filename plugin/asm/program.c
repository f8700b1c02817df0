/* The walk along every path of an asm.

   An asm is indifferent to a frame if each path stays in the function, uses
   only stack that it pushed itself, and pops all of that again.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "asm/program.h"

#include <stdlib.h>

#include "support/allocate.h"
#include "asm/template.h"

/* What holds on arrival at a step, whatever the path.  */
struct state
{
  bool reached;
  long long depth;      /* Bytes that the asm has pushed.  */
  struct number number; /* NUMBER_KEPT: as the asm found it.  */
  bool stopped;         /* A trap or a call came before.  */
};

struct walk
{
  struct program *program;
  struct state *states;
  size_t *pending, count, room;
  bool from_start; /* Rather than from a label that some table leads to.  */
};

size_t
program_add_step (struct program *program, struct step step)
{
  if (program->step_count >= program->step_room)
    program->steps = grow (program->steps, &program->step_room, sizeof step);
  size_t index = program->step_count++;
  program->steps[index] = step;
  if (step.stream->last_step)
    program->steps[step.stream->last_step].next = index;
  step.stream->last_step = index;
  return index;
}

size_t
program_add_label (struct program *program)
{
  if (program->label_count >= program->label_room)
    program->labels
        = grow (program->labels, &program->label_room, sizeof (struct label));
  program->labels[program->label_count] = (struct label){ 0 };
  return program->label_count++;
}

void
program_start (struct program *program, const struct asm_source *source)
{
  *program = (struct program){ .source = source, .step_count = 1 };
  program_add_label (program);
  program_add_step (program, (struct step){ .action.number.kind = NUMBER_KEPT,
                                            .stream = &program->own });
}

void
program_object (struct program *program, struct span text,
                const char *objection)
{
  struct asm_traits *traits = &program->traits;
  if (traits->objection)
    return;
  traits->objection = objection;
  template_quote (text, traits->quote, sizeof traits->quote);
}

/* Arrive at step INDEX.  A state only gets vaguer, so a step is taken at most
   three times.  */
static void
arrive (struct walk *walk, size_t index, struct state state)
{
  struct state *known = &walk->states[index];
  if (known->reached)
    {
      if (known->depth != state.depth)
        program_object (walk->program, walk->program->steps[index].text,
                        UNBALANCED);
      if (known->number.kind != state.number.kind
          || known->number.value != state.number.value)
        state.number = (struct number){ NUMBER_LOST, 0 };
      state.stopped &= known->stopped;
      state.depth = known->depth;
      if (state.number.kind == known->number.kind
          && state.stopped == known->stopped)
        return;
    }

  *known = state;
  if (walk->count == walk->room)
    walk->pending = grow (walk->pending, &walk->room, sizeof index);
  walk->pending[walk->count++] = index;
}

static bool
ordinary_call_p (const struct asm_source *source, const struct action *call,
                 struct number number)
{
  if (!source->always_p || number.kind == NUMBER_LOST)
    return false;
  if (number.kind == NUMBER_CONSTANT)
    return call->ordinary_p (number.value);
  int operand
      = number.kind == NUMBER_KEPT ? NUMBER_REGISTER : (int)number.value;
  return (operand == NUMBER_REGISTER || source_operand (source, operand))
         && source->always_p (source, operand, call->ordinary_p);
}

/* The objection to taking STEP in STATE, which is brought past it.  */
static const char *
execute (struct program *program, const struct step *step, struct state *state)
{
  const struct action *action = &step->action;
  if (action->objection)
    return action->objection;
  if (action->reach > state->depth || -action->pushed > state->depth)
    return READS_STACK;
  if (action->pushed && step->block)
    return UNBALANCED;
  /* GCC addresses it from the stack pointer only if there is no frame.  */
  if (step->uses_local && state->depth > 0
      && state->depth + action->pushed > 0)
    return SHIFTS_OPERAND;
  if (action->flow == FLOW_SYSTEM_CALL
      && !ordinary_call_p (program->source, action, state->number))
    return STACK_SYSTEM_CALL;

  state->depth += action->pushed;
  state->stopped |= action->flow >= FLOW_CALL;
  /* An earlier instruction may have changed an operand.  */
  bool stale = action->number.kind == NUMBER_OPERAND
               && state->number.kind != NUMBER_KEPT;
  if (action->number.kind != NUMBER_KEPT)
    state->number = stale || step->block || !action->number.kind
                        ? (struct number){ NUMBER_LOST, 0 }
                        : action->number;
  program->traits.writes_below_stack
      |= action->writes_below_stack || action->pushed > 0;
  return NULL;
}

/* The step that STEP is sure to go to, or 0.  A label in a conditional may
   not be there at all.  */
static size_t
target_of (const struct program *program, const struct step *step)
{
  size_t target = program->labels[step->label].step;
  unsigned block = target ? program->steps[target].block : 0;
  return block == 0 || block == step->block ? target : 0;
}

/* Take STEP from STATE on to its successors; return any objection.  */
static const char *
take_step (struct walk *walk, const struct step *step, struct state state)
{
  struct program *program = walk->program;
  const char *objection = execute (program, step, &state);
  if (objection)
    return objection;

  enum flow flow = step->action.flow;
  size_t target = target_of (program, step);
  if (flow == FLOW_CALL)
    {
      /* A call of the asm's own label is a push and a jump.  */
      struct state inside = state;
      if (step->action.writes_below_stack)
        inside.depth += program->source->word_size;
      if (target)
        arrive (walk, target, inside);
      if (target && inside.depth != state.depth && !step->block)
        return NULL;
      if (step->goes_to_c_label)
        return LEAVES;
      program->traits.needs_alignment |= step->action.writes_below_stack;
    }
  else if (flow == FLOW_JUMP || flow == FLOW_BRANCH)
    {
      if (target)
        arrive (walk, target, state);
      else if (!step->goes_to_c_label)
        return LEAVES;
      else if (state.depth != 0)
        return UNBALANCED;
      if (flow == FLOW_JUMP && !step->block)
        return NULL;
    }

  if (step->next)
    {
      arrive (walk, step->next, state);
      return NULL;
    }

  /* Code that is patched in ends where its section does.  */
  if (step->stream != &program->own && walk->from_start)
    return LEAVES;
  program->traits.falls_through |= !state.stopped;
  return state.depth != 0 ? UNBALANCED : NULL;
}

/* A label makes a poor quote; take the statement before it, if any.  */
static struct span
text_near (const struct step *step, const struct step *steps)
{
  while (step->kind == STEP_LABEL && step > steps + 2)
    step--;
  return step->text;
}

static void
walk_from (struct walk *walk, size_t start)
{
  struct program *program = walk->program;
  walk->from_start = start == 1;
  arrive (
      walk, start,
      (struct state){ .reached = true,
                      .number.kind = start == 1 ? NUMBER_KEPT : NUMBER_LOST,
                      .stopped = start != 1 });
  while (walk->count > 0 && !program->traits.objection)
    {
      size_t index = walk->pending[--walk->count];
      const struct step *step = &program->steps[index];
      const char *objection = take_step (walk, step, walk->states[index]);
      if (objection)
        program_object (program, text_near (step, program->steps), objection);
    }
}

/* Whether STEP may run although no jump leads to it: a handler may resume
   there, or a jump over it may be patched out.  */
static bool
other_start_p (const struct program *program, const struct step *step)
{
  bool own = step->stream == &program->own;
  if (step->kind != STEP_LABEL)
    return own && step->kind == STEP_INSTRUCTION;
  const struct label *label = &program->labels[step->label];
  return label->address_taken && (own || step->stream->has_code);
}

struct asm_traits
program_finish (struct program *program)
{
  struct walk walk = { .program = program };
  walk.states = xcalloc (program->step_count, sizeof *walk.states);
  for (size_t i = 1; i < program->step_count; i++)
    {
      const struct step *step = &program->steps[i];
      if (step->stream == &program->own && step->kind == STEP_LABEL
          && program->labels[step->label].exported)
        program_object (program, step->text, ENTERS);
      if (!walk.states[i].reached && (i == 1 || other_start_p (program, step)))
        walk_from (&walk, i);
    }
  program->traits.has_code
      = program->own.has_code || program->traits.objection;

  free (walk.pending);
  free (walk.states);
  free (program->steps);
  free (program->labels);
  return program->traits;
}
