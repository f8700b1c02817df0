/* How much more stack a path can take once the function is repaired.

   A path that GCC runs without the frame may be all that a small stack, such
   as a fiber's, has room for.  A repair can bring the allocation onto it: by
   an anchor, or by taking a register that the path then has to spill.  That is
   allowed up to a page, which a guard page would still catch.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl/cfg-walk.h"
#include "rtl/floor.h"

#include "plan/frame-size.h"

const HOST_WIDE_INT PAGE = 4096;

/* Saved registers, the area for variable arguments, and padding.  */
const HOST_WIDE_INT MOST_OVERHEAD = 1024;

static HOST_WIDE_INT
at_most (poly_int64 size)
{
  return estimated_poly_value (size, POLY_VALUE_MAX);
}

/* Realigning may skip this much, and round the frame up by as much again.  */
static HOST_WIDE_INT
alignment ()
{
  return crtl->stack_realign_needed
             ? crtl->stack_alignment_estimated / BITS_PER_UNIT
             : 0;
}

static HOST_WIDE_INT
most_live_registers ()
{
  df_analyze ();
  unsigned long most = 0;
  auto_bitmap live;
  basic_block bb;
  rtx_insn *insn;
  FOR_EACH_BB_FN (bb, cfun)
    {
      bitmap_copy (live, DF_LR_OUT (bb));
      FOR_BB_INSNS_REVERSE (bb, insn)
        {
          df_simulate_one_insn_backwards (bb, insn, live);
          most = MAX (most, bitmap_count_bits (live));
        }
    }
  return (HOST_WIDE_INT)most;
}

bool
may_have_large_frame_p ()
{
  HOST_WIDE_INT room
      = PAGE - MOST_OVERHEAD - 2 * alignment ()
        - at_most (get_frame_size () + crtl->outgoing_args_size);
  HOST_WIDE_INT slot = 0, slots = 0;
  df_grow_reg_info (); /* It lacks the last pseudos if no insn has had them. */
  for (int regno = LAST_VIRTUAL_REGISTER + 1; regno < max_reg_num (); regno++)
    if (regno_reg_rtx[regno] && DF_REG_DEF_COUNT (regno) > 0)
      {
        slot = MAX (slot, at_most (PSEUDO_REGNO_BYTES (regno)));
        slots++;
      }

  /* Spills share slots, but not perfectly.  */
  return slots * slot > room && 2 * most_live_registers () * slot > room;
}

bool
large_frame_p ()
{
  poly_int64 size;
  INITIAL_ELIMINATION_OFFSET (ARG_POINTER_REGNUM, STACK_POINTER_REGNUM, size);
  return at_most (size) + alignment () > PAGE;
}

/* A hoisted push does not count.  */
static bool
moves_stack_p (rtx_insn *insn)
{
  return reg_set_p (stack_pointer_rtx, insn)
         && !saves_register_p (insn, HARD_FRAME_POINTER_REGNUM);
}

unsigned
allocation_depth ()
{
  if (!crtl->shrink_wrapped)
    return 0;
  auto_vec<basic_block, 16> before;
  collect_blocks_before (moves_stack_p, &before);
  unsigned depth = 1;
  for (basic_block bb : before)
    depth += EDGE_COUNT (bb->succs) > 1;
  return depth;
}
