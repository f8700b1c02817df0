/* Move the setup of a shrink-wrapped frame back to the entry.

   Only the record moves.  The register saves and the allocation stay on the
   slow path, and each exit that had no epilogue gets a teardown:

           test                          push bp; mov sp,bp
          /    \                               test
      fast      push bp                       /    \
      ret       mov sp,bp       ==>       fast      push bx
                push bx                   pop bp    slow
                slow                      ret       leave; ret
                leave; ret

   The fast path does not use the stack or the frame register, or it would
   not have been left without a prologue, so neither change can affect it.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "arch/arch.h"
#include "rtl/cfg-walk.h"
#include "rtl/floor.h"

static bool
prologue_insn_p (rtx_insn *insn)
{
  return prologue_contains (insn);
}

/* Check, rather than trust, that the stack can be shifted under INSN.  */
static bool
depends_on_frame_p (rtx_insn *insn)
{
  return frame_dependent_asm_p (insn)
         || (real_insn_p (insn) && !frame_exit_p (insn)
             && uses_frame_p (insn));
}

/* The insn, if any, that keeps the FRAMELESS blocks, and what precedes PUSH in
   its own, from running inside a frame that each of their exits tears down. */
static rtx_insn *
insn_in_the_way (const vec<basic_block> &frameless, rtx_insn *push)
{
  for (basic_block bb : frameless)
    if (rtx_insn *insn = find_in_block (bb, depends_on_frame_p))
      return insn;
    else if (leaves_function_p (bb)
             && !(single_succ_p (bb) && frame_exit_p (BB_END (bb))))
      return BB_END (bb);

  for (rtx_insn *insn = BB_HEAD (BLOCK_FOR_INSN (push)); insn != push;
       insn = NEXT_INSN (insn))
    if (depends_on_frame_p (insn))
      return insn;
  return nullptr;
}

static void
add_teardown (rtx_insn *exit, rtx_insn *push)
{
  if (CALL_P (exit))
    {
      arch->prepare_tail_jump (exit);
      /* Make it unlike the slow path's calls.  Cross-jumping would keep one
         of them, and reach it by a jump from outside the frame.  */
      use_reg (&CALL_INSN_FUNCTION_USAGE (exit), stack_pointer_rtx);
      df_insn_rescan (exit);
    }

  /* The note keeps the pops of two exits from being merged above the branch
     that chooses between them.  */
  start_sequence ();
  emit_note (NOTE_INSN_EPILOGUE_BEG);
  arch->emit_teardown (push);
  rtx_insn *teardown = get_insns ();
  end_sequence ();

  record_epilogue_seq (teardown);
  location_t where
      = INSN_HAS_LOCATION (exit) ? INSN_LOCATION (exit) : epilogue_location;
  emit_insn_before_setloc (teardown, exit, where);
}

/* Move PUSH and SETUP onto the entry edge: the first block may be a loop.  */
static void
move_to_entry (rtx_insn *push, rtx_insn *setup)
{
  edge entry = single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  basic_block bb
      = single_pred_p (entry->dest) ? entry->dest : split_edge (entry);
  reorder_insns (push, push, bb_note (bb));
  reorder_insns (setup, setup, push);
}

/* It has done its work, and would only be in the scheduler's way.  */
static void
remove_anchor (int anchor)
{
  FOR_EACH_INSN (insn)
    if (INSN_UID (insn) == anchor)
      {
        delete_insn (insn);
        return;
      }
}

repair
hoist_frame (int anchor)
{
  if (anchor)
    remove_anchor (anchor);

  /* crtl->shrink_wrapped stays set afterwards.  Later passes must still keep
     apart the paths that have saved registers and those that have not.  */
  if (!crtl->shrink_wrapped || !arch->has_record_p () || !arch->hoistable_p ())
    return {};

  auto_vec<basic_block, 16> frameless;
  rtx_insn *push = collect_blocks_before (prologue_insn_p, &frameless);
  rtx_insn *setup = push ? next_nonnote_nondebug_insn_bb (push) : nullptr;
  if (!setup || !saves_register_p (push, HARD_FRAME_POINTER_REGNUM)
      || !frame_setup_p (setup))
    return {};
  if (rtx_insn *insn = insn_in_the_way (frameless, push))
    return { CAUSE_NONE,
             frame_dependent_asm_p (insn) ? blame_asm (insn) : finding{} };

  for (basic_block bb : frameless)
    if (leaves_function_p (bb))
      add_teardown (BB_END (bb), push);
  move_to_entry (push, setup);
  return { CAUSE_SHRINK_WRAPPED, {} };
}
