/* The short leaves that small-leaves= lets go without a frame.

   A frame costs such a function three instructions, all of them outside the
   frame, and it cannot run for long without one.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/small-leaf.h"

#include "arch/arch.h"
#include "rtl/cfg-walk.h"
#include "rtl/floor.h"
#include "rtl/inline-asm.h"

/* Not mark_dfs_back_edges: an audit must leave the flags of edges alone.  */
static bool
has_loop_p ()
{
  auto_vec<int, 32> order;
  order.safe_grow (n_basic_blocks_for_fn (cfun));
  int count = post_order_compute (order.address (), false, false);

  auto_bitmap finished;
  bitmap_set_bit (finished, EXIT_BLOCK);
  for (int i = 0; i < count; i++)
    {
      edge e;
      edge_iterator ei;
      FOR_EACH_EDGE (e, ei, BASIC_BLOCK_FOR_FN (cfun, order[i])->succs)
        if (!bitmap_bit_p (finished, e->dest->index))
          return true;
      bitmap_set_bit (finished, order[i]);
    }
  return false;
}

/* The sum of WEIGHT over the insns of a stackless leaf that has no asm and no
   loop; for any other function, UNCOUNTABLE or more.  */
static uint64_t
leaf_size (unsigned (*weight) (rtx_insn *))
{
  /* The call of __morestack comes only with the prologue.  */
  bool splits = flag_split_stack
                && !lookup_attribute ("no_split_stack",
                                      DECL_ATTRIBUTES (current_function_decl));
  if (crtl->profile || splits || !leaf_function_p ())
    return UNCOUNTABLE;
  uint64_t size = 0;
  FOR_EACH_INSN (insn)
    if (asm_insn_p (insn) || (real_insn_p (insn) && uses_frame_p (insn)))
      return UNCOUNTABLE;
    else if (real_insn_p (insn))
      size += weight (insn);
  return has_loop_p () ? UNCOUNTABLE : size;
}

bool
small_leaf_p ()
{
  uint64_t size = leaf_size ([] (rtx_insn *insn) {
    return emits_code_p (insn) ? arch->count_instructions (insn) : 0;
  });
  return size < UNCOUNTABLE && size <= arguments.small_leaves;
}

leaf_forecast
forecast_leaf ()
{
  uint64_t most = arguments.small_leaves;
  if (most == 0)
    return LEAF_NOT_SMALL;

  /* The allocator removes copies.  It adds some too, later passes split
     insns, and where there are branches they duplicate blocks.  */
  uint64_t size = leaf_size ([] (rtx_insn *) { return 1U; });
  if (size >= UNCOUNTABLE || size > 3 * most + 32)
    return LEAF_NOT_SMALL;
  unsigned growth
      = n_basic_blocks_for_fn (cfun) > NUM_FIXED_BLOCKS + 1 ? 4 : 3;
  return growth * (size + 1) <= most && !clears_on_return_p () ? LEAF_SHORT
                                                               : LEAF_UNSURE;
}
