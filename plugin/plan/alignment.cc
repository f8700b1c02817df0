/* Find the calls whose stack must stay as aligned as GCC alone has it.

   GCC does not know that an asm calls, so the alignment there is an accident,
   and code that works may rely on it.

   With -fipa-stack-alignment the accident starts further up: a caller does not
   align the stack for a function that GCC takes for a leaf.  So the call of
   such a function counts too.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/alignment.h"

#include "arch/arch.h"
#include "rtl/cfg-walk.h"

/* The DECL_UIDs of the functions so far that may rely on the alignment that
   they are called with, though GCC sees no need for any.  */
static names reliant_functions;

static span
uid_of (tree function)
{
  return { (const char *)&DECL_UID (function), sizeof DECL_UID (function) };
}

const void *
call_site (rtx_insn *insn)
{
  if (asm_insn_p (insn))
    {
      const asm_traits &traits = asm_traits_of (insn);
      return traits.needs_alignment && !traits.objection ? &traits : nullptr;
    }

  if (!CALL_P (insn) || !reliant_functions.table
      || crtl->preferred_stack_boundary >= PREFERRED_STACK_BOUNDARY)
    return nullptr;
  tree callee = called_function (insn);
  cgraph_node *node = callee ? cgraph_node::get (callee) : nullptr;
  node = node ? node->ultimate_alias_target () : nullptr;
  return node && names_find (&reliant_functions, uid_of (node->decl))
             ? node
             : nullptr;
}

aligned_calls::call *
aligned_calls::find (const void *site)
{
  for (unsigned i = 0; i < count; i++)
    if (list[i].site == site)
      return &list[i];
  return nullptr;
}

static void
list_call (aligned_calls *calls, rtx_insn *insn, const void *site)
{
  static const asm_traits in_asm
      = { MISALIGNS, "", true, true, true, false, false };
  calls->obstacle = blame (CAUSE_ASM_STACK, insn);
  calls->obstacle.culprit = CALL_P (insn) ? nullptr : &in_asm;
  if (!calls->find (site) && calls->count < ARRAY_SIZE (calls->list))
    calls->list[calls->count++] = { site, UNSEEN };
}

aligned_calls
find_aligned_calls ()
{
  aligned_calls calls = {};
  if (arch->stack_always_aligned || PREFERRED_STACK_BOUNDARY <= BITS_PER_WORD)
    return calls;

  bool reliant = false;
  FOR_EACH_INSN (insn)
    {
      const void *site = call_site (insn);
      reliant |= site || frame_dependent_asm_p (insn);
      if (site && !tail_call_p (insn))
        list_call (&calls, insn, site);
    }

  if (reliant)
    names_get (&reliant_functions, uid_of (current_function_decl), 0);
  return calls;
}
