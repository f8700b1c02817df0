/* The addresses that an x86 instruction spells out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_X86_OPERANDS_H
#define FPENFORCE_X86_OPERANDS_H

#include "arch/arch.h"

/* Of the one operand of an instruction, or of the source if it has two.  */
struct operand
{
  enum
  {
    OPERAND_OTHER,
    OPERAND_REGISTER,
    OPERAND_NUMBER,
    OPERAND_ADDRESS, /* The memory at VALUE.  */
    OPERAND_OFFSET   /* The memory at VALUE from a register.  */
  } kind;
  uint64_t value;
  bool is_summed; /* The instruction adds up two unknowns.  */
};

struct operand x86_operand (const struct arch *arch, const uint8_t *code,
                            const struct insn *insn);

#endif
