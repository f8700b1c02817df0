/* Keep the stack as aligned, under an asm that calls, as GCC alone has it.

   GCC does not know of the call, so the alignment is an accident, and code
   that works may rely on it.  A first trial measures it.  Where the frame
   changes it, the difference is made up around the asm:

       push bp; mov sp,bp
       lea -8(sp),sp
       call f
       lea 8(sp),sp

   A second trial has shown that this can be done.

   With -fipa-stack-alignment the accident starts further up: a caller does not
   align the stack for a function that GCC takes for a leaf.  Its call of such
   a function is kept aligned in the same way.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/align.h"

#include "arch/arch.h"
#include "rtl/inline-asm.h"

/* An alignment is how far the stack pointer is above the one on entry, modulo
   the boundary that calls want; or it is one of these.  */
enum
{
  UNSEEN = -1,
  VARIABLE = -2, /* As after alloca, or in a realigned frame.  */
  AMBIGUOUS = -3 /* Copies of one asm have different ones.  */
};

/* The DECL_UIDs of the functions so far that may rely on the alignment that
   they are called with, though GCC sees no need for any.  */
static names reliant_functions;

static span
uid_of (tree function)
{
  return { (const char *)&DECL_UID (function), sizeof DECL_UID (function) };
}

static bool
tail_call_p (const rtx_insn *insn)
{
  return CALL_P (insn) && SIBLING_CALL_P (insn);
}

/* What stands for INSN among the plan's calls, if it belongs there.  */
static const void *
call_site (rtx_insn *insn)
{
  if (asm_insn_p (insn))
    {
      const asm_traits &traits = asm_traits_of (insn);
      return traits.needs_alignment && !traits.objection ? &traits : nullptr;
    }

  if (!CALL_P (insn) || reliant_functions.count == 0
      || crtl->preferred_stack_boundary >= PREFERRED_STACK_BOUNDARY)
    return nullptr;
  tree callee = MEM_EXPR (XEXP (get_call_rtx_from (insn), 0));
  cgraph_node *node = callee && TREE_CODE (callee) == FUNCTION_DECL
                          ? cgraph_node::get (callee)
                          : nullptr;
  node = node ? node->ultimate_alias_target () : nullptr;
  return node && names_find (&reliant_functions, uid_of (node->decl))
             ? node
             : nullptr;
}

static aligned_call *
listed_call (const void *site)
{
  for (unsigned i = 0; i < plan.call_count; i++)
    if (plan.calls[i].site == site)
      return &plan.calls[i];
  return nullptr;
}

static void
list_call (rtx_insn *insn, const void *site)
{
  static const asm_traits in_asm
      = { MISALIGNS, "", true, true, true, false, false };
  plan.call_obstacle = blame (CAUSE_ASM_STACK, insn);
  plan.call_obstacle.culprit = CALL_P (insn) ? nullptr : &in_asm;
  if (!listed_call (site) && plan.call_count < MOST_ALIGNED_CALLS)
    plan.calls[plan.call_count++] = { site, UNSEEN };
}

void
find_aligned_calls ()
{
  /* A frame moves the stack by whole words, and only a call that pushes can
     leave it less aligned than the ABI says.  */
  if (arch->link_register != INVALID_REGNUM
      || PREFERRED_STACK_BOUNDARY <= BITS_PER_WORD)
    return;

  bool reliant = false;
  FOR_EACH_INSN (insn)
    {
      const void *site = call_site (insn);
      reliant |= site || frame_dependent_asm_p (insn);
      if (site && !tail_call_p (insn))
        list_call (insn, site);
    }

  if (reliant)
    names_get (&reliant_functions, uid_of (current_function_decl), 0);
}

static int
modulo_boundary (HOST_WIDE_INT bytes)
{
  return (int)(bytes & (PREFERRED_STACK_BOUNDARY / BITS_PER_UNIT - 1));
}

static int
alignment_after (rtx_insn *insn, int before)
{
  if (before == VARIABLE || !NONDEBUG_INSN_P (insn) || asm_insn_p (insn))
    return before;
  HOST_WIDE_INT change;
  return find_args_size_adjust (insn).is_constant (&change)
                 && change != HOST_WIDE_INT_MIN
             ? modulo_boundary (before + change)
             : VARIABLE;
}

/* Fill in the alignment at the start of each block.  */
static void
propagate (vec<int> *at_start)
{
  while ((int)at_start->length () < last_basic_block_for_fn (cfun))
    at_start->safe_push (UNSEEN);
  basic_block first = single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  (*at_start)[first->index] = 0;

  auto_vec<basic_block, 16> pending;
  pending.safe_push (first);
  while (!pending.is_empty ())
    {
      basic_block bb = pending.pop ();
      int alignment = (*at_start)[bb->index];
      rtx_insn *insn;
      FOR_BB_INSNS (bb, insn)
        alignment = alignment_after (insn, alignment);

      edge e;
      edge_iterator ei;
      FOR_EACH_EDGE (e, ei, bb->succs)
        {
          int &known = (*at_start)[e->dest->index];
          if (e->dest->index == EXIT_BLOCK || known == alignment
              || known == VARIABLE)
            continue;
          known = known == UNSEEN ? alignment : VARIABLE;
          pending.safe_push (e->dest);
        }
    }
}

static rtx
stack_adjustment (int bytes)
{
  return gen_rtx_SET (stack_pointer_rtx,
                      plus_constant (Pmode, stack_pointer_rtx, bytes));
}

/* Change the alignment under INSN from FOUND to WANTED, if possible.  */
static bool
realign (rtx_insn *insn, int found, int wanted)
{
  /* A variable one is inside a frame, which is GCC's own unless it took other
     options to get it.  */
  if (found == wanted)
    return found != VARIABLE || plan.no_record == CAUSE_NONE;
  if (found < 0 || wanted < 0 || control_flow_insn_p (insn)
      || (CALL_P (insn) && XEXP (get_call_rtx_from (insn), 1) != const0_rtx))
    return false;

  /* Nor may an operand count from the stack pointer, as arguments do.  */
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, PATTERN (insn), NONCONST)
    if ((MEM_P (*iter) || GET_CODE (*iter) == PLUS)
        && reg_overlap_mentioned_p (stack_pointer_rtx, XEXP (*iter, 0)))
      return false;

  int padding = modulo_boundary (found - wanted);
  if (dump_file)
    fprintf (dump_file, "Padding insn %d by %d bytes.\n", INSN_UID (insn),
             padding);
  emit_insn_before (stack_adjustment (-padding), insn);
  emit_insn_after (stack_adjustment (padding), insn);
  return true;
}

/* The first trial notes the alignment that is FOUND at INSN.  Any other run
   restores what that one noted.  */
static void
align_call (rtx_insn *insn, int found)
{
  const void *site = call_site (insn);
  if (!site || tail_call_p (insn))
    return;

  aligned_call *call = listed_call (site);
  if (!plan.hands_off)
    plan.misaligned |= !call || !realign (insn, found, call->alignment);
  else if (call && call->alignment != found)
    call->alignment = call->alignment == UNSEEN ? found : AMBIGUOUS;
}

/* Likewise for what the function asks of its callers.  GCC asks for more as
   soon as a leaf has a frame pointer, even if it has nothing to align.  */
static void
align_entry ()
{
  unsigned boundary
      = MAX (crtl->preferred_stack_boundary, crtl->stack_alignment_needed);
  if (plan.hands_off)
    plan.entry_boundary = boundary;
  else if (crtl->is_leaf && known_eq (get_frame_size (), 0))
    crtl->preferred_stack_boundary = crtl->stack_alignment_needed
        = plan.entry_boundary;
  else
    plan.misaligned |= boundary != plan.entry_boundary;
}

void
align_calls ()
{
  auto_vec<int> at_start;
  propagate (&at_start);

  basic_block bb;
  rtx_insn *insn, *next;
  FOR_EACH_BB_FN (bb, cfun)
    {
      int alignment = at_start[bb->index];
      if (alignment != UNSEEN)
        FOR_BB_INSNS_SAFE (bb, insn, next)
          {
            align_call (insn, alignment);
            alignment = alignment_after (insn, alignment);
          }
    }
  align_entry ();
}
