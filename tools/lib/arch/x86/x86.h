/* What the files of the x86 decoder share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_X86_H
#define FPENFORCE_X86_H

#include "arch/arch.h"

enum x86_mode
{
  MODE_I386,
  MODE_X32,
  MODE_X86_64,
  MODE_COUNT
};

enum x86_register
{
  RAX,
  RCX,
  RDX,
  RBX,
  RSP,
  RBP,
  RSI,
  RDI,
  R8,
  R9,
  R10,
  R11,
  R12,
  R13,
  R14,
  R15
};

/* All that instructions have in common if they differ only in their
   displacement and immediates.  */
struct shape
{
  struct insn insn;
  /* The bytes that decide it: prefixes, opcode, ModRM and SIB.  */
  uint8_t key_length;
  /* Where each instruction holds its OFFSET, or the way to its TARGET.  */
  uint8_t field_start, field_size;
  int8_t field_sign; /* What it counts for in OFFSET: 1, -1 or 0.  */
  bool relative;
  bool may_be_nop; /* It is one if its OFFSET is zero.  */
};

/* Decode the instruction at CODE; false if there is none.  */
bool x86_translate (enum x86_mode mode, const uint8_t *code, size_t size,
                    struct shape *shape);
bool x86_translate_apx (const uint8_t *code, size_t size, struct shape *shape);
void x86_spell (enum x86_mode mode, const uint8_t *code, size_t size,
                uint64_t address, char *text, size_t text_size);

#endif
