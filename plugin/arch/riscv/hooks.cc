/* RISC-V.

   s0 points just above the record: ra, and under it the caller's s0.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/arch.h"
#include "rtl/cfg-walk.h"
#include "rtl/floor.h"

/* Before GCC 14 there is no such option, and a leaf never saves ra.  */
#ifdef TARGET_OMIT_LEAF_FRAME_POINTER
#define LEAF_OPTION " and -mno-omit-leaf-frame-pointer"
#else
#define LEAF_OPTION ""
#define TARGET_OMIT_LEAF_FRAME_POINTER true
#endif

static int saved_omit_frame_pointer;

/* A leaf may save s0 alone, and in the slot where unwinders expect ra.  */
static cause
why_no_record (bool pointer_assured)
{
  if (!pointer_assured)
    return CAUSE_OMITTED;
  return crtl->is_leaf && TARGET_OMIT_LEAF_FRAME_POINTER ? CAUSE_FRAMELESS_LEAF
                                                         : CAUSE_NONE;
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
record_in_place_p (const stretch &entry, rtx_insn *setup)
{
  return saves_at_p (entry.link_save, setup, 1)
         && saves_at_p (entry.frame_save, setup, 2);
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
  .frame_options = "-fno-omit-frame-pointer" LEAF_OPTION,
  .syntax = &riscv_syntax,
  .system_call_register = GP_ARG_FIRST + 7,
  .why_no_record = why_no_record,
  .require_record = require_record,
  .restore_options = restore_options,
  .record_in_place_p = record_in_place_p,
  .padding_p = padding_p,
};

const arch_hooks *const arch = &hooks;
