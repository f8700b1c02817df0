/* What the passes need to know of a target.

   configure picks one port from this folder.  It sets the members that have
   no default, and those whose default does not suit it.  The frame register
   is always HARD_FRAME_POINTER_REGNUM.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ARCH_H
#define FPENFORCE_ARCH_H

#include "rtl/gcc-headers.h"
#include "rtl/c-parts.h"

struct stretch;

/* As a number of instructions: it loops, or there is no telling.  */
const unsigned UNCOUNTABLE = UINT_MAX;

unsigned count_fixed_width (rtx_insn *insn);

/* What it takes to pass a call on through a bridge.  */
struct bridge_hooks
{
  bool (*available_p) ();
  unsigned first_argument_register;
  bool (*ordinary_system_call_p) (long long number);
  unsigned stub_register; /* A PLT stub may use it.  */

  /* The bytes that a caller sets aside for FUNCTION's register arguments.  */
  int (*shadow_space) (const_tree function);
};

/* NOLINTNEXTLINE(*.Padding): there is one, and it is ordered by topic.  */
struct arch_hooks
{
  /* Whether a call pushes the return address, and if not, where it goes.  */
  bool call_pushes_return_address = false;
  unsigned link_register = INVALID_REGNUM;

  /* Whether the stack pointer is fit for a call at every instruction.  */
  bool stack_always_aligned = true;

  /* Whether GCC keeps the frame register from the allocator in any case, so
     that -ffixed- asks for nothing.  */
  bool frame_register_always_fixed = false;

  /* The options with which GCC itself keeps a frame pointer.  */
  const char *frame_options;

  /* Inline asm.  */

  const asm_syntax *syntax;

  /* Where Linux takes the number of a system call.  */
  unsigned system_call_register;

  /* Fill in what the options in force mean for reading an asm.  */
  void (*describe_options) (asm_source *) = [] (asm_source *) {};

  /* Whether code that comes with a record uses REGNO, beside the stack, frame
     and link registers.  */
  bool (*record_uses_p) (unsigned regno) = [] (unsigned) { return false; };

  /* Whether the assembler leaves out the symbols of unused sections.  */
  bool drops_section_symbols = false;

  /* Before register allocation.  */

  /* Why the options in force will not give this function a whole record, or
     CAUSE_NONE.  POINTER_ASSURED says that it will get a frame pointer.  */
  cause (*why_no_record) (bool pointer_assured);

  /* Change GCC's options so that they will.  ASM_PUSHES says that an asm
     writes below the stack pointer unknown to GCC.  */
  void (*require_record) (bool asm_pushes);
  void (*restore_options) ();

  /* Whether the static chain goes between the return address and the frame. */
  bool (*pushes_static_chain_p) () = [] { return false; };

  /* Before the prologue.  */

  /* Whether GCC, when optimizing, drops a frame that no insn needs, whatever
     the options; and whether it may do so in this function.  */
  bool drops_unused_frames = false;
  bool (*may_drop_frame_p) () = [] { return false; };

  /* Whether the back end will put code in this function even if it has no
     insns.  */
  bool (*fills_empty_function_p) () = [] { return false; };

  /* Whether the prologue will start with just a push of the frame register
     and a copy of the stack pointer, which can then be hoisted.  */
  bool (*hoistable_p) () = [] { return false; };

  /* CALL is a sibling call that is about to get a teardown.  Do now what GCC
     would do later, if not for the teardown in the way.  */
  void (*prepare_tail_jump) (rtx_insn *call) = [] (rtx_insn *) {};

  /* After the prologue.  */

  /* Emit what undoes the hoisted PUSH, with its CFI.  */
  void (*emit_teardown) (rtx_insn *push)
      = [] (rtx_insn *) { gcc_unreachable (); };

  /* Whether GCC's CFI may go on to describe a register as saved after it is
     reloaded.  */
  bool omits_restore_notes = false;

  /* Whether GCC keeps a frame record in the frame register.  If not, an insn
     that looks like a setup is an ordinary use of the register.  */
  bool (*has_record_p) () = [] () -> bool { return frame_pointer_needed; };

  /* At most how many machine instructions INSN becomes.  */
  unsigned (*count_instructions) (rtx_insn *insn) = count_fixed_width;

  /* The floor.  */

  /* Whether the stores of ENTRY put the record where unwinders look, given
     the SETUP of the frame register.  */
  bool (*record_in_place_p) (const stretch &entry, rtx_insn *setup)
      = [] (const stretch &, rtx_insn *) { return true; };

  /* Whether PATTERN is a landing pad, patch area or padding.  */
  bool (*padding_p) (rtx pattern);

  /* Whether INSN is part of the -fsplit-stack check.  */
  bool (*stack_check_p) (rtx_insn *insn) = [] (rtx_insn *) { return false; };

  /* Whether GCC writes code at NOTE, unseen, and outside the frame.  */
  bool (*hides_unframed_code_p) (rtx_insn *note)
      = [] (rtx_insn *) { return false; };

  /* Mark what else of ENTRY has to run before the record is there.  */
  void (*admit_entry_floor) (stretch *entry) = [] (stretch *) {};

  /* The exit that counts for an epilogue that comes to JUMP.  */
  rtx_insn *(*epilogue_exit) (rtx_insn *jump)
      = [] (rtx_insn *jump) { return jump; };

  /* FLOOR is about to be moved to after BODY.  */
  void (*sink_past) (rtx_insn *floor, rtx_insn *body)
      = [] (rtx_insn *, rtx_insn *) {};

  const bridge_hooks *bridges = nullptr;
};

/* Null on a target that has no port.  */
extern const arch_hooks *const arch;

#endif
