/* What the steps need to know of a target.

   configure picks one file of this folder.  The frame register is always
   HARD_FRAME_POINTER_REGNUM.  A hook marked optional may be null.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ARCH_H
#define FPENFORCE_ARCH_H

#include "gcc-headers.h"
#include "c-parts.h"

struct arch_hooks
{
  /* The register that a call leaves the return address in, or
     INVALID_REGNUM if a call pushes it.  */
  unsigned link_register;

  /* Whether GCC keeps the frame register from the allocator in any case, so
     that -ffixed- asks for nothing.  */
  bool frame_register_always_fixed;

  asm_syntax syntax;

  /* Before register allocation.  */

  /* Why the options in force will not give this function a whole record, or
     CAUSE_NONE.  POINTER_ASSURED says that it will get a frame pointer.  */
  cause (*why_no_record) (bool pointer_assured);

  /* Change GCC's options so that they will.  ASM_PUSHES says that an asm
     writes below the stack pointer unknown to GCC.  */
  void (*require_record) (bool asm_pushes);
  void (*restore_options) ();

  /* Before the prologue.  */

  /* Optional: whether GCC will drop the frame, whatever the options, if no
     insn turns out to need it.  */
  bool (*drops_unused_frame_p) ();

  /* Optional: whether the back end will put code in this function even if it
     has no insns.  */
  bool (*fills_empty_function_p) ();

  /* Optional: whether the prologue will start with just a push of the frame
     register and a copy of the stack pointer, which can then be hoisted.  */
  bool (*hoistable_p) ();

  /* Optional: CALL is a sibling call that is about to get a teardown.  Do
     now what GCC would do later, if not for the teardown in the way.  */
  void (*prepare_tail_jump) (rtx_insn *call);

  /* After the prologue.  */

  /* With hoistable_p: emit what undoes PUSH, with its CFI.  */
  void (*emit_teardown) (rtx_insn *push);

  /* Whether GCC keeps a frame record in the frame register.  If not, an insn
     that looks like a setup is an ordinary use of the register.  */
  bool (*has_record_p) ();

  /* Optional: whether these insns put the record where unwinders look.  */
  bool (*record_in_place_p) (rtx_insn *frame_save, rtx_insn *link_save,
                             rtx_insn *setup);

  /* Optional: whether PATTERN is a landing pad, patch area or padding.  */
  bool (*padding_p) (rtx pattern);
};

/* Null on a target that has no port.  */
extern const arch_hooks *const arch;

#endif
