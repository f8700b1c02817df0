/* Keep the stack as aligned, under an asm that calls, as GCC alone has it.

   GCC does not know of the call, so the alignment is an accident, and code
   that works may rely on it.  A first trial measures it.  Where the frame
   changes it, the difference is made up around the asm:

       push bp; mov sp,bp
       lea -8(sp),sp
       call f
       lea 8(sp),sp

   A second trial has shown that this can be done.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan.h"

#include "inline-asm.h"

/* An alignment is how far the stack pointer is above the one on entry, modulo
   the boundary that calls want; or it is one of these.  */
enum
{
  UNSEEN = -1,
  VARIABLE = -2, /* As after alloca, or in a realigned frame.  */
  AMBIGUOUS = -3 /* Copies of one asm have different ones.  */
};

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
  if (found < 0 || wanted < 0 || control_flow_insn_p (insn))
    return false;

  /* An operand may be the stack pointer, but must not count from it.  */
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

void
align_asm_calls ()
{
  if (plan.hands_off)
    for (short &alignment : plan.call_alignments)
      alignment = UNSEEN;

  auto_vec<int> at_start;
  propagate (&at_start);

  basic_block bb;
  rtx_insn *insn, *next;
  FOR_EACH_BB_FN (bb, cfun)
    {
      int found = at_start[bb->index];
      if (found == UNSEEN)
        continue;
      FOR_BB_INSNS_SAFE (bb, insn, next)
        {
          found = alignment_after (insn, found);
          unsigned number
              = asm_insn_p (insn) ? asm_record_of (insn)->call_number : 0;
          if (number == 0)
            continue;
          short &wanted = plan.call_alignments[number - 1];
          if (plan.hands_off)
            wanted = (short)(wanted == UNSEEN || wanted == found ? found
                                                                 : AMBIGUOUS);
          else
            plan.misaligned |= !realign (insn, found, wanted);
        }
    }
}
