/* The check that -fsplit-stack puts ahead of the prologue.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/x86/split-stack.h"

#include "rtl/floor.h"

bool
stack_check_p (rtx_insn *insn)
{
  if (!flag_split_stack)
    return false;
  if (prologue_contains (insn))
    return true;

  /* __morestack resumes the function after the check's own return.  */
  if (simplejump_p (insn))
    {
      rtx_insn *before = prev_nonnote_nondebug_insn (insn);
      return before && NONJUMP_INSN_P (before) && prologue_contains (before);
    }

  /* A peephole rewrites the zero arguments of __morestack, and the new insns
     are not known as prologue.  Go by the call that they lead to.  */
  while (insn && NONJUMP_INSN_P (insn)
         && (clears_register_p (insn) || prologue_contains (insn)))
    insn = next_nonnote_nondebug_insn (insn);
  return insn && CALL_P (insn) && prologue_contains (insn);
}

/* The call of mcount is no insn: final writes it at the note that ends the
   prologue.  GCC takes an out-of-line call of __morestack for that end.  */
bool
profiles_before_setup_p (rtx_insn *note)
{
  if (!NOTE_P (note) || NOTE_KIND (note) != NOTE_INSN_PROLOGUE_END
      || !crtl->profile || targetm.profile_before_prologue ())
    return false;
  for (rtx_insn *insn = note; insn && !LABEL_P (insn); insn = PREV_INSN (insn))
    if (CALL_P (insn))
      return stack_check_p (insn);
  return false;
}
