/* Finding one's way from a function's entry.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl/cfg-walk.h"

#include "arch/arch.h"

bool
real_insn_p (const rtx_insn *insn)
{
  return NONDEBUG_INSN_P (insn) && GET_CODE (PATTERN (insn)) != USE
         && GET_CODE (PATTERN (insn)) != CLOBBER;
}

bool
nop_p (rtx_insn *insn)
{
  return recog_memoized (insn) == CODE_FOR_nop;
}

bool
tail_call_p (const rtx_insn *insn)
{
  return CALL_P (insn) && SIBLING_CALL_P (insn);
}

tree
called_function (const rtx_insn *call)
{
  tree callee = MEM_EXPR (XEXP (get_call_rtx_from (call), 0));
  return callee && TREE_CODE (callee) == FUNCTION_DECL ? callee : NULL_TREE;
}

bool
uses_frame_p (const rtx_insn *insn)
{
  for (rtx reg : { stack_pointer_rtx, hard_frame_pointer_rtx,
                   frame_pointer_rtx, arg_pointer_rtx })
    if (reg_overlap_mentioned_p (reg, PATTERN (insn)))
      return true;
  return false;
}

bool
leaves_function_p (basic_block bb)
{
  return find_edge (bb, EXIT_BLOCK_PTR_FOR_FN (cfun));
}

static basic_block
first_block ()
{
  return single_succ (ENTRY_BLOCK_PTR_FOR_FN (cfun));
}

rtx_insn *
emit_use_at_entry (rtx reg)
{
  /* A CFG clean-up would delete a forwarder block, USE and all.  The count
     ends the search in an endless loop of them.  */
  basic_block bb = first_block ();
  for (int left = n_basic_blocks_for_fn (cfun);
       left > 0 && forwarder_block_p (bb)
       && single_succ (bb) != EXIT_BLOCK_PTR_FOR_FN (cfun);
       left--)
    bb = single_succ (bb);
  return emit_insn_after_noloc (gen_rtx_USE (VOIDmode, reg), bb_note (bb), bb);
}

rtx_insn *
find_in_block (basic_block bb, bool (*wanted_p) (rtx_insn *))
{
  rtx_insn *insn;
  FOR_BB_INSNS (bb, insn)
    if (NONDEBUG_INSN_P (insn) && wanted_p (insn))
      return insn;
  return nullptr;
}

rtx_insn *
collect_blocks_before (bool (*stop_p) (rtx_insn *), vec<basic_block> *blocks)
{
  auto_sbitmap seen (last_basic_block_for_fn (cfun));
  bitmap_clear (seen);
  bitmap_set_bit (seen, EXIT_BLOCK);

  rtx_insn *stop = nullptr;
  auto_vec<basic_block, 16> pending;
  pending.safe_push (first_block ());
  while (!pending.is_empty ())
    {
      basic_block bb = pending.pop ();
      if (bitmap_bit_p (seen, bb->index))
        continue;
      bitmap_set_bit (seen, bb->index);

      if (rtx_insn *found = find_in_block (bb, stop_p))
        {
          stop = found;
          continue;
        }
      blocks->safe_push (bb);

      edge e;
      edge_iterator ei;
      FOR_EACH_EDGE (e, ei, bb->succs)
        pending.safe_push (e->dest);
    }
  return stop;
}

struct register_copy
{
  unsigned pseudo;
  unsigned origin; /* The hard register whose incoming value it holds.  */
};

/* Whether SET only passes an incoming value on to a pseudo, noted in COPIES,
   or back to the register that it came in.  */
static bool
idle_copy_p (rtx set, vec<register_copy> *copies)
{
  if (GET_CODE (set) != SET || !REG_P (SET_DEST (set))
      || !REG_P (SET_SRC (set)))
    return false;

  unsigned origin = REGNO (SET_SRC (set));
  for (const register_copy &copy : *copies)
    if (copy.pseudo == REGNO (SET_SRC (set)))
      origin = copy.origin;

  if (HARD_REGISTER_P (SET_DEST (set)))
    return origin == REGNO (SET_DEST (set));
  copies->safe_push ({ REGNO (SET_DEST (set)), origin });
  return copies->length () < FIRST_PSEUDO_REGISTER;
}

/* Whether the allocator will leave CALL a lone jump.  It may move a target
   that is in a pseudo, and load a symbol that is out of a jump's reach.  */
static bool
plain_tail_jump_p (rtx_insn *call)
{
  if (!SIBLING_CALL_P (call))
    return false;
  if (reload_completed)
    return true;

  rtx target = XEXP (XEXP (get_call_rtx_from (call), 0), 0);
  extract_insn (call);
  return CONSTANT_P (target)
         && constrain_operands (1, get_enabled_alternatives (call));
}

/* Whether more than a return may end up in an empty function.  */
static bool
gains_code_p ()
{
  return clears_on_return_p () || arch->fills_empty_function_p ();
}

bool
clears_on_return_p ()
{
  return flag_zero_call_used_regs > zero_regs_flags::SKIP
         || lookup_attribute ("zero_call_used_regs",
                              DECL_ATTRIBUTES (current_function_decl));
}

bool
bodyless_p ()
{
  auto_vec<register_copy, 16> copies;
  FOR_EACH_INSN (insn)
    {
      if (!real_insn_p (insn) || nop_p (insn))
        continue;
      if (CALL_P (insn))
        return plain_tail_jump_p (insn);
      if (!optimize || !idle_copy_p (PATTERN (insn), &copies))
        return false;
    }
  return !gains_code_p ();
}
