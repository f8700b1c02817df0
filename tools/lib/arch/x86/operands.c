/* The addresses that an x86 instruction spells out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/x86/operands.h"

#include <Zydis/Zydis.h>
#include <elf.h>

struct operand
x86_operand (const struct arch *arch, const uint8_t *code,
             const struct insn *insn)
{
  bool is_i386 = arch->elf_machine == EM_386;
  ZydisDisassembledInstruction decoded;
  if (ZYAN_FAILED (ZydisDisassembleATT (
          is_i386 ? ZYDIS_MACHINE_MODE_LEGACY_32 : ZYDIS_MACHINE_MODE_LONG_64,
          insn->address, code, insn->length, &decoded))
      || decoded.info.operand_count_visible - 1U > 1)
    return (struct operand){ .kind = OPERAND_OTHER };

  const ZydisDecodedOperand *last
      = &decoded.operands[decoded.info.operand_count_visible - 1];
  bool adds = decoded.info.mnemonic == ZYDIS_MNEMONIC_ADD;
  if (last->type == ZYDIS_OPERAND_TYPE_IMMEDIATE)
    return (struct operand){ OPERAND_NUMBER, (uint32_t)last->imm.value.u, 0 };
  if (last->type != ZYDIS_OPERAND_TYPE_MEMORY)
    return (struct operand){ OPERAND_REGISTER, 0, adds };
  if (last->mem.index != ZYDIS_REGISTER_NONE)
    return (struct operand){
      OPERAND_OTHER, 0, adds || decoded.info.mnemonic == ZYDIS_MNEMONIC_LEA
    };
  uint64_t offset = (uint64_t)last->mem.disp.value;
  if (last->mem.base == ZYDIS_REGISTER_RIP)
    return (struct operand){ OPERAND_ADDRESS,
                             insn->address + insn->length + offset, adds };
  return (struct operand){ last->mem.base ? OPERAND_OFFSET : OPERAND_ADDRESS,
                           (uint32_t)offset, adds };
}
