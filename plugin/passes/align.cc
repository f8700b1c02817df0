/* Keep the stack as aligned, under an asm that calls, as GCC alone has it.

   A first trial measures it.  Where the frame changes it, the difference is
   made up around the asm:

       push bp; mov sp,bp
       lea -8(sp),sp
       call f
       lea 8(sp),sp

   A second trial has shown that this can be done.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "rtl/cfg-walk.h"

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
realign (const function_plan &plan, rtx_insn *insn, int found, int wanted)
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

/* Deal with INSN, which has the alignment FOUND, as align_calls says.  */
static bool
align_call (const function_plan &plan, aligned_calls *calls, rtx_insn *insn,
            int found)
{
  const void *site = call_site (insn);
  if (!site || tail_call_p (insn))
    return true;

  aligned_calls::call *call = calls->find (site);
  if (!plan.hands_off)
    return call && realign (plan, insn, found, call->alignment);
  if (call && call->alignment != found)
    call->alignment = call->alignment == UNSEEN ? found : AMBIGUOUS;
  return true;
}

bool
align_calls (const function_plan &plan, aligned_calls *found)
{
  auto_vec<int> at_start;
  propagate (&at_start);
  *found = plan.calls;

  bool possible = true;
  basic_block bb;
  rtx_insn *insn, *next;
  FOR_EACH_BB_FN (bb, cfun)
    {
      int alignment = at_start[bb->index];
      if (alignment != UNSEEN)
        FOR_BB_INSNS_SAFE (bb, insn, next)
          {
            possible &= align_call (plan, found, insn, alignment);
            alignment = alignment_after (insn, alignment);
          }
    }
  return possible;
}
