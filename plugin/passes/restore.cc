/* Say in the CFI that the frame register is the caller's again.

       pop %rbp
       .cfi_restore %rbp
       ret

   GCC leaves that out where the saved copy stays valid, in the red zone.  But
   perf --call-graph dwarf copies nothing below the stack pointer, so a sample
   on the return loses the register, and with it the rest of the stack.  A
   repair makes more such samples.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "arch/arch.h"
#include "rtl/floor.h"

static bool
says_restored_p (rtx_insn *insn)
{
  for (rtx note = REG_NOTES (insn); note; note = XEXP (note, 1))
    if (REG_NOTE_KIND (note) == REG_CFA_RESTORE && XEXP (note, 0)
        && register_p (XEXP (note, 0), HARD_FRAME_POINTER_REGNUM))
      return true;
  return false;
}

void
note_restores ()
{
  if (!arch->omits_restore_notes || !arch->has_record_p ())
    return;
  FOR_EACH_INSN (insn)
    if (writes_frame_register_p (insn) && !frame_setup_p (insn)
        && (RTX_FRAME_RELATED_P (insn) || epilogue_contains (insn))
        && !says_restored_p (insn))
      {
        add_reg_note (insn, REG_CFA_RESTORE, hard_frame_pointer_rtx);
        RTX_FRAME_RELATED_P (insn) = 1;
      }
}
