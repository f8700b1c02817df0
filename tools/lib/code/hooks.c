/* Find the functions that open with a call of a tracing hook of any name.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* -mfentry-name gives the hook any name.  But a compiler puts no other call
   right ahead of a prologue, save that of a thunk.  A function that needs no
   prologue shows nothing, so it goes by what the others in its file call.  */

#include "code/hooks.h"

#include "code/exempt.h"

/* Move INSN on to the next instruction of FUNCTION that is no NOP.  */
static bool
advance (const struct binary *binary, const struct function *function,
         struct insn *insn)
{
  while (function_next (binary, function, insn))
    if (insn->op != OP_NOP)
      return true;
  return false;
}

/* A number for what INSN calls, which is the same all over the file.  */
static uint64_t
callee_key (const struct binary *binary, const struct insn *insn)
{
  const struct relocation *relocation
      = binary_relocation_in (binary, insn->address, insn->length);
  if (insn->target != NO_TARGET)
    return insn->target;
  if (relocation)
    return (uintptr_t)relocation->symbol;
  /* The slot in the GOT, unless the call is through a register.  */
  return insn->reads & ~REG_BIT (binary->arch->sp)
             ? NO_TARGET
             : insn->address + insn->length + (uint64_t)insn->offset;
}

/* Take the call that FUNCTION opens with, and return its key or NO_TARGET. The
   large code model first computes the address from constants.  */
static uint64_t
take_call (const struct binary *binary, const struct function *function,
           struct insn *call)
{
  enum
  {
    LONGEST_COMPUTATION = 5
  };
  regset operands = 0;
  for (int i = 0; i <= LONGEST_COMPUTATION && advance (binary, function, call);
       i++)
    if (call->flow == FLOW_CALL && i == 0)
      return callee_key (binary, call);
    else if (call->flow == FLOW_CALL)
      return call->reads & operands ? call->reads : NO_TARGET;
    else if (call->flow != FLOW_NEXT || (call->reads & ~operands))
      break;
    else
      operands |= call->writes;
  return NO_TARGET;
}

/* Is INSN the first of a prologue, or of the checks that come before one?  */
static bool
opens_prologue (const struct arch *arch, const struct insn *insn)
{
  return insn->op == OP_STACK_LIMIT
         || (insn->base == arch->sp
             && (insn->op == OP_STORE ? insn->reg == arch->fp && insn->step
                                      : insn->op == OP_ADD && insn->offset > 0
                                            && insn->reg != arch->sp));
}

struct opening
{
  uint64_t callee;
  struct function *function;
  bool precedes_prologue;
};

static int
compare_openings (const void *left, const void *right)
{
  const struct opening *a = left, *b = right;
  return a->callee != b->callee ? COMPARE (a->callee, b->callee)
                                : b->precedes_prologue - a->precedes_prologue;
}

static bool
calls_thunk (const struct binary *binary, const function_list *functions,
             const struct insn *call)
{
  const struct function *callee = function_at (functions, call->target);
  const struct relocation *relocation
      = binary_relocation_in (binary, call->address, call->length);
  return callee ? callee->settled == CAUSE_THUNK
                : relocation && *relocation->symbol
                      && exempt_by_name (binary->arch, relocation->symbol);
}

void
hooks_find (const struct binary *binary, function_list *functions)
{
  VECTOR (struct opening) openings = { 0 };
  /* Where a call changes the link register, a hook comes after the saves.  */
  for (size_t i = 0; binary->arch->call_pushes && i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (function->settled || function->parent)
        continue;
      struct insn insn = { 0 };
      uint64_t callee = take_call (binary, function, &insn);
      if (callee == NO_TARGET || calls_thunk (binary, functions, &insn))
        continue;
      advance (binary, function, &insn);
      *PUSH (openings)
          = (struct opening){ callee, function,
                              opens_prologue (binary->arch, &insn) };
    }

  SORT (openings, compare_openings);
  uint64_t hook = NO_TARGET;
  for (size_t i = 0; i < openings.count; i++)
    {
      const struct opening *opening = &openings.items[i];
      if (opening->precedes_prologue)
        hook = opening->callee;
      opening->function->opens_with_hook = opening->callee == hook;
    }
  free (openings.items);
}
