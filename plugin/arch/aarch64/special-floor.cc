/* What AArch64's prologues and epilogues have that others lack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/aarch64/special-floor.h"

/* Whether INSN is (set (reg cc) (compare (reg sp) (const_int 0))).  Under
   -mtrack-speculation, a null stack pointer is a message from the caller.  */
static bool
reads_speculation_state_p (rtx_insn *insn)
{
  rtx set = single_set (insn);
  return set && GET_CODE (SET_SRC (set)) == COMPARE
         && register_p (XEXP (SET_SRC (set), 0), STACK_POINTER_REGNUM)
         && XEXP (SET_SRC (set), 1) == const0_rtx;
}

/* Add to the floor the test of the speculation state, and the insn that takes
   in its result: a probing loop would overwrite the flags without a word.  */
void
admit_speculation_state (stretch *entry)
{
  bool pending = false;
  for (unframed_insn &item : entry->insns)
    if (reads_speculation_state_p (item.insn))
      item.floor = pending = true;
    else if (pending && reads_flags_p (effects_of (item.insn)))
      {
        item.floor = true;
        return;
      }
}

/* The jump that INSN leads to through nothing but the epilogue, or null.  */
static rtx_insn *
end_of_epilogue (rtx_insn *insn)
{
  for (; insn && !JUMP_P (insn); insn = NEXT_INSN (insn))
    if (emits_code_p (insn) && !epilogue_contains (insn))
      return nullptr;
  return insn;
}

/* An epilogue may end in a fork, between a return and the jump to the handler
   of __builtin_eh_return.  If JUMP is that, give the return; else JUMP.  */
rtx_insn *
skip_handler_fork (rtx_insn *jump)
{
  if (!crtl->calls_eh_return || !any_condjump_p (jump)
      || ANY_RETURN_P (JUMP_LABEL (jump)) || !epilogue_contains (jump))
    return jump;

  rtx_insn *back = end_of_epilogue (JUMP_LABEL_AS_INSN (jump));
  rtx_insn *away = end_of_epilogue (NEXT_INSN (jump));
  if (!back || !away)
    return jump;
  if (computed_jump_p (back))
    std::swap (back, away);
  return computed_jump_p (away) ? back : jump;
}

/* GCC describes all of the reloads on the last one.  FLOOR is about to
   come after BODY, so take over the notes for what FLOOR reloads.  */
void
take_restore_notes (rtx_insn *floor, rtx_insn *body)
{
  rtx next;
  for (rtx note = REG_NOTES (body); note; note = next)
    {
      next = XEXP (note, 1);
      if (REG_NOTE_KIND (note) == REG_CFA_RESTORE && XEXP (note, 0)
          && reg_set_p (XEXP (note, 0), floor))
        {
          add_reg_note (floor, REG_CFA_RESTORE, XEXP (note, 0));
          RTX_FRAME_RELATED_P (floor) = 1;
          remove_note (body, note);
        }
    }
}
