/* RISC-V.

   s0 points just above the record: ra, and under it the caller's s0.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/arch.h"
#include "cfg-walk.h"

static int saved_omit_frame_pointer;

/* A leaf may save s0 alone, and in the slot where unwinders expect ra.  */
static cause
why_no_record (bool pointer_assured)
{
  if (!pointer_assured)
    return CAUSE_OMITTED;
  return crtl->is_leaf ? CAUSE_FRAMELESS_LEAF : CAUSE_NONE;
}

static void
require_record (bool)
{
  saved_omit_frame_pointer = flag_omit_frame_pointer;
  flag_omit_frame_pointer = 0;

  /* The prologue saves ra if any insn mentions it.  */
  if (crtl->is_leaf)
    emit_use_at_entry (gen_rtx_REG (Pmode, RETURN_ADDR_REGNUM));
}

static void
restore_options ()
{
  flag_omit_frame_pointer = saved_omit_frame_pointer;
}

static bool
has_record_p ()
{
  return frame_pointer_needed;
}

/* Whether SAVE stores WORDS below the address that SETUP puts in s0.  Both
   count from the same stack pointer.  */
static bool
saves_at_p (rtx_insn *save, rtx_insn *setup, int words)
{
  rtx store = single_set (save);
  if (!store)
    return false;
  rtx slot = plus_constant (Pmode, SET_SRC (single_set (setup)),
                            (HOST_WIDE_INT)-words * UNITS_PER_WORD);
  return rtx_equal_p (XEXP (SET_DEST (store), 0), slot);
}

/* An interrupt handler saves t0 to t2 between the two.  */
static bool
record_in_place_p (rtx_insn *frame_save, rtx_insn *link_save, rtx_insn *setup)
{
  return saves_at_p (link_save, setup, 1) && saves_at_p (frame_save, setup, 2);
}

/* The landing pad of Zicfilp, in the versions that have it.  */
static bool
padding_p (rtx pattern)
{
  return GET_CODE (pattern) == UNSPEC_VOLATILE
         && strstr (unspecv_strings[XINT (pattern, 1)], "_LPAD");
}

static const arch_hooks hooks = {
  .link_register = RETURN_ADDR_REGNUM,
  .frame_register_always_fixed = false,
  .syntax = {
    .comment = "#",
    .registers = "sp x2 s0 fp x8",
    .returns = "ret [msu]ret tail jump jr c.jr jalr 0x8082 0x00008067",
    .jumps = "j c.j beq* bne* bl[et] bl[et][uz] bg[et] bg[et][uz]",
    .prefixes = "",
    .pushes = "",
    .pops = "",
    .calls = "",
  },
  .why_no_record = why_no_record,
  .require_record = require_record,
  .restore_options = restore_options,
  .drops_unused_frame_p = nullptr,
  .fills_empty_function_p = nullptr,
  .hoistable_p = nullptr,
  .prepare_tail_jump = nullptr,
  .emit_teardown = nullptr,
  .has_record_p = has_record_p,
  .record_in_place_p = record_in_place_p,
  .padding_p = padding_p,
};

const arch_hooks *const arch = &hooks;
