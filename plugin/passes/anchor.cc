/* Keep the prologue at the entry where it could not be hoisted.

   An anchor is a (use (reg sp)) in the first block.  GCC then sees a need
   for the frame there, and builds it itself, with the right CFI, debug info
   and stack usage; it can still shrink-wrap single registers.  The choice
   has to be made now: once the prologue exists there is no way back.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "arch/arch.h"
#include "rtl/cfg-walk.h"
#include "plan/small-leaf.h"

static bool
needs_frame_p (rtx_insn *insn)
{
  HARD_REG_SET none, frame;
  CLEAR_HARD_REG_SET (none);
  CLEAR_HARD_REG_SET (frame);
  SET_HARD_REG_BIT (frame, STACK_POINTER_REGNUM);
  SET_HARD_REG_BIT (frame, ARG_POINTER_REGNUM);
  SET_HARD_REG_BIT (frame, HARD_FRAME_POINTER_REGNUM);
  return requires_stack_frame_p (insn, none, frame);
}

/* Shrink-wrapping moves plain copies out of its way.  */
static bool
stops_shrink_wrapping_p (rtx_insn *insn)
{
  rtx set = single_set (insn);
  bool copy = set && REG_P (SET_DEST (set))
              && (REG_P (SET_SRC (set)) || CONSTANT_P (SET_SRC (set)));
  return !copy && needs_frame_p (insn);
}

static bool
frame_unused_p ()
{
  FOR_EACH_INSN (insn)
    if (NONDEBUG_INSN_P (insn) && needs_frame_p (insn))
      return false;
  return true;
}

/* Whether control can end in BLOCKS, by leaving the function or not.  */
static bool
has_way_out_p (const vec<basic_block> &blocks)
{
  for (basic_block bb : blocks)
    if (EDGE_COUNT (bb->succs) == 0 || leaves_function_p (bb))
      return true;
  return false;
}

static void
prepare_tail_jumps (const vec<basic_block> &blocks)
{
  for (basic_block bb : blocks)
    if (tail_call_p (BB_END (bb)))
      arch->prepare_tail_jump (BB_END (bb));
}

repair
anchor_frame (const function_plan &plan, int *anchor)
{
  bool would_drop = arch->may_drop_frame_p () && frame_unused_p ();
  if (would_drop ? plan.surely_short && small_leaf_p ()
                 : !SHRINK_WRAPPING_ENABLED || arch->hoistable_p ())
    return {};

  /* These are all the blocks that GCC might run without the frame.  */
  auto_vec<basic_block, 16> frameless;
  bool needed = collect_blocks_before (stops_shrink_wrapping_p, &frameless);
  for (basic_block bb : frameless)
    if (rtx_insn *dependent = find_in_block (bb, frame_dependent_asm_p))
      return { CAUSE_NONE, blame_asm (dependent) };

  if (would_drop)
    prepare_tail_jumps (frameless);
  if (bodyless_p ())
    return {};
  *anchor = INSN_UID (emit_use_at_entry (stack_pointer_rtx));

  /* That GCC would have shrink-wrapped is a forecast, so it decides only
     what the function is called.  */
  if (would_drop)
    return { CAUSE_FRAMELESS_LEAF, {} };
  bool wrapped = needed && has_way_out_p (frameless);
  return { wrapped ? CAUSE_SHRINK_WRAPPED : CAUSE_NONE, {} };
}
