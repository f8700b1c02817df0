/* Put back inside the frame what later passes moved out of it.

       push bp                    push bp
       mov di,ax                  mov sp,bp
       mov sp,bp       ==>        mov di,ax
       ...                        ...
       pop bp                     add 1,ax
       add 1,ax                   pop bp
       ret                        ret

   Sorting the floor to the two ends restores the order in which GCC emitted
   these insns.  Doing so afterwards, instead of fencing the scheduler in
   beforehand, leaves a function that complies untouched, shows which ones
   did not, and also catches code that is added late: the clearing of
   -fzero-call-used-regs, and the x87 stack's clean-up.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "arch/arch.h"
#include "rtl/floor.h"

/* Whether the floor insn FLOOR and the body insn BODY can change places.
   Memory need not be compared: the floor touches only the record and stack
   that is not in use.  Flags are dead at both ends of a function.  */
static bool
independent_p (rtx_insn *floor, rtx_insn *body)
{
  register_effects a = effects_of (floor), b = effects_of (body);
  return !hard_reg_set_intersect_p (a.writes, b.reads | b.writes)
         && !hard_reg_set_intersect_p (a.reads, b.writes | b.scratch_flags)
         && !frame_dependent_asm_p (body);
}

/* Whether every floor insn of INSNS can pass the body insns ahead of it.  */
static bool
can_sort_p (const vec<unframed_insn> &insns)
{
  for (unsigned i = 0; i < insns.length (); i++)
    if (insns[i].floor)
      for (unsigned j = 0; j < i; j++)
        if (!insns[j].floor && !independent_p (insns[i].insn, insns[j].insn))
          return false;
  return true;
}

/* Return whether there was anything to sort, and it could be.  */
static bool
tighten_entry (const stretch &entry)
{
  rtx_insn *first_body = first_body_insn (entry);
  if (!first_body || entry.has_label || !can_sort_p (entry.insns))
    return false;

  bool misplaced = false;
  for (const unframed_insn &item : entry.insns)
    {
      misplaced |= item.insn == first_body;
      if (misplaced && item.floor)
        reorder_insns (item.insn, item.insn, PREV_INSN (first_body));
    }
  return true;
}

/* Whether the floor of STRETCH is all GCC's epilogue.  That of a nonlocal
   goto reads the user's memory, so it must not pass a store.  */
static bool
memory_safe_p (const stretch &stretch)
{
  if (!find_reg_note (stretch.exit, REG_NON_LOCAL_GOTO, NULL_RTX))
    return true;
  for (const unframed_insn &item : stretch.insns)
    {
      rtx set = single_set (item.insn);
      if (!set || !REG_P (SET_DEST (set)))
        return false;
    }
  return true;
}

/* An operand that the body computes for the floor, such as the offset of
   __builtin_eh_return, may stay with the body instead.  */
static void
give_operands_to_body (stretch *leaving)
{
  for (unframed_insn &item : leaving->insns)
    if (!epilogue_contains (item.insn) && !RTX_FRAME_RELATED_P (item.insn)
        && !writes_frame_register_p (item.insn)
        && !reg_set_p (stack_pointer_rtx, item.insn))
      item.floor = false;
}

/* The mirror image of tighten_entry.  */
static bool
tighten_exit (stretch *leaving)
{
  leaving->insns.reverse ();
  if (!can_sort_p (leaving->insns))
    give_operands_to_body (leaving);
  rtx_insn *last_body = first_body_insn (*leaving);
  if (!last_body || leaving->has_label || !memory_safe_p (*leaving)
      || !can_sort_p (leaving->insns))
    return false;

  auto_vec<rtx_insn *, 16> passed;
  for (const unframed_insn &item : leaving->insns)
    if (!item.floor)
      passed.safe_push (item.insn);
    else if (!passed.is_empty ())
      {
        for (rtx_insn *body : passed)
          arch->sink_past (item.insn, body);
        reorder_insns (item.insn, item.insn, last_body);
      }
  return true;
}

repair
tighten_frame ()
{
  if (!arch->has_record_p ())
    return {};

  auto_vec<rtx_insn *, 16> teardowns;
  auto_vec<rtx_insn *, 2> setups;
  FOR_EACH_INSN (insn)
    if (writes_frame_register_p (insn))
      {
        if (frame_setup_p (insn))
          setups.safe_push (insn);
        else
          teardowns.safe_push (insn);
      }

  repair done = {};
  for (rtx_insn *setup : setups)
    {
      /* A function that cannot be put right stays as GCC made it.  */
      stretch entry = {};
      if (!find_entry_stretch (setup, &entry) || !entry.record_sound)
        return done;
      if (tighten_entry (entry))
        done.mended = CAUSE_SCHEDULED;
    }

  for (rtx_insn *teardown : teardowns)
    {
      stretch leaving = {};
      if (find_exit_stretch (teardown, &leaving) && tighten_exit (&leaving))
        done.mended = CAUSE_SCHEDULED;
    }
  return done;
}
