/* AArch64.

   x29 points at a stored pair of the caller's x29 and x30.  The back end
   builds this chain on its own terms: frame_pointer_needed stays false, and
   flag_omit_frame_pointer has no say after start-up.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/arch.h"
#include "arch/aarch64/special-floor.h"

/* Global in aarch64.cc, but in no header.  */
extern bool aarch64_use_frame_pointer;

static bool saved_use_frame_pointer;
static int saved_omit_leaf_frame_pointer;

/* A function that saves x30 also pushes it on the shadow stack, at x18.  */
static bool
record_uses_p (unsigned regno ATTRIBUTE_UNUSED)
{
#if GCC_HAS_SHADOW_CALL_STACK
  return regno == R18_REGNUM && (flag_sanitize & SANITIZE_SHADOW_CALL_STACK);
#else
  return false;
#endif
}

static void
describe_options (asm_source *source)
{
  source->shadow_stack = record_uses_p (R18_REGNUM);
  source->signs_return = aarch_ra_sign_scope != 0;
}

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

static const bridge_hooks bridges = {
  .available_p = [] { return true; },
  .first_argument_register = R0_REGNUM,
  .ordinary_system_call_p = aarch64_ordinary_call_p,
  .stub_register = IP0_REGNUM,
  .shadow_space = [] (const_tree) { return 0; },
};

static const arch_hooks hooks = {
  .link_register = R30_REGNUM,
  .frame_register_always_fixed = true,
  .frame_options = "-fno-omit-frame-pointer and -mno-omit-leaf-frame-pointer",
  .syntax = &aarch64_syntax,
  .system_call_register = R8_REGNUM,
  .describe_options = describe_options,
  .record_uses_p = record_uses_p,
  .why_no_record = why_no_record,
  .require_record = require_record,
  .restore_options = restore_options,
  /* A late prologue waits for SME's mode switches.  */
  .fills_empty_function_p = late_prologue_p,
  .has_record_p = has_record_p,
  .padding_p = padding_p,
  .admit_entry_floor = admit_speculation_state,
  .epilogue_exit = skip_handler_fork,
  .sink_past = take_restore_notes,
  .bridges = &bridges,
};

const arch_hooks *const arch = &hooks;
