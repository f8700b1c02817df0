/* AArch64.

   x29 points at a stored pair of the caller's x29 and x30.  The back end
   builds this chain on its own terms: frame_pointer_needed stays false, and
   flag_omit_frame_pointer has no say after start-up.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/arch.h"

/* Global in aarch64.cc, but in no header.  */
extern bool aarch64_use_frame_pointer;

static bool saved_use_frame_pointer;
static int saved_omit_leaf_frame_pointer;

static cause
why_no_record (bool pointer_assured)
{
  bool chained = aarch64_use_frame_pointer
                 && !(flag_omit_leaf_frame_pointer && crtl->is_leaf);
  return pointer_assured || chained ? CAUSE_NONE : CAUSE_OMITTED;
}

static void
require_record (bool)
{
  saved_use_frame_pointer = aarch64_use_frame_pointer;
  saved_omit_leaf_frame_pointer = flag_omit_leaf_frame_pointer;
  aarch64_use_frame_pointer = true;
  flag_omit_leaf_frame_pointer = 0;
}

static void
restore_options ()
{
  aarch64_use_frame_pointer = saved_use_frame_pointer;
  flag_omit_leaf_frame_pointer = saved_omit_leaf_frame_pointer;
}

static bool
has_record_p ()
{
  return cfun->machine->frame.emit_frame_chain;
}

/* As in (unspec_volatile [(const_int 0)] UNSPECV_BTI_C).  The code of the
   patch area is not in every version, but its name is stable.  */
static bool
padding_p (rtx pattern)
{
  if (GET_CODE (pattern) != UNSPEC_VOLATILE)
    return false;
  const char *kind = unspecv_strings[XINT (pattern, 1)];
  return strstr (kind, "_BTI_") || strstr (kind, "_PATCHABLE_AREA");
}

static const arch_hooks hooks = {
  .link_register = R30_REGNUM,
  .frame_register_always_fixed = true,
  .syntax = {
    .comment = "//",
    /* A function that saves x30 may also sign it.  */
    .registers = "sp wsp fp [wx]29 lr [wx]30",
    .returns = "ret reta[ab] eret* 0xd65f03c0",
    .jumps = "b br bra[ab]* b.* b[cehglmnpv][ceilosqt] cbz cbnz tbz tbnz",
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
  .record_in_place_p = nullptr,
  .padding_p = padding_p,
};

const arch_hooks *const arch = &hooks;
