/* A target: its conventions, its decoder, and its toolchain's own code.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ARCH_ARCH_H
#define FPENFORCE_ARCH_ARCH_H

#include "arch/insn.h"

struct arch
{
  const char *name;
  uint16_t elf_machine;
  uint8_t elf_class;

  int word;         /* Bytes in a stack slot.  */
  size_t alignment; /* Of instructions.  */
  uint8_t sp, fp;
  uint8_t dwarf_fp; /* The same register, as unwind tables number it.  */
  /* A call leaves its return address in LINK, or else pushes so many bytes. */
  uint8_t link;
  int call_pushes;
  /* The static chain, which __morestack hands back in another register.  */
  uint8_t split_stack_chain;
  /* Where the record's two words are, from the frame register.  */
  int record_fp, record_ra;
  /* A leaf may save the frame register where the return address belongs.  */
  bool has_short_records;
  regset callee_saved;
  /* What a C++ thunk may change: `this' and temporaries.  */
  regset thunk_registers;

  bool has_literals; /* Some instructions are OP_LITERAL.  */
  /* A jump counts from its own end, and an addend allows for that.  */
  bool jumps_from_end;
  /* The length of a prefix that a jump may pass over, or 0.  */
  uint8_t optional_prefix;
  uint8_t trap_filler; /* A byte that linkers pad with, besides zero.  */

  /* Globs for the names of code that the toolchain supplies on this target
     alone.  Each list ends with a null.  */
  const char *const *start_up_names, *const *thunk_names;

  /* Translate the instruction at ADDRESS, given its next SIZE > 0 bytes.  */
  void (*decode) (const uint8_t *code, size_t size, uint64_t address,
                  struct insn *insn);
  /* Spell in TEXT the one of SIZE bytes.  Null without a disassembler.  */
  void (*spell) (const uint8_t *code, size_t size, uint64_t address,
                 char *text, size_t text_size);
  /* Is this whole function one of the compiler's helper thunks?  */
  bool (*is_thunk) (const uint8_t *code, size_t size);
};

#endif
