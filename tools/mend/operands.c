/* The addresses that an x86 instruction spells out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "operands.h"

#include <Zydis/Zydis.h>

static bool
decode (const struct binary *binary, const struct insn *insn,
        ZydisDecodedInstruction *decoded, ZydisDecodedOperand *operands)
{
  const struct code_section *section = binary_code_at (binary, insn->address);
  bool is_i386 = binary->header.e_machine == EM_386;
  ZydisDecoder decoder;
  ZydisDecoderInit (&decoder,
                    is_i386 ? ZYDIS_MACHINE_MODE_LEGACY_32
                            : ZYDIS_MACHINE_MODE_LONG_64,
                    is_i386 ? ZYDIS_STACK_WIDTH_32 : ZYDIS_STACK_WIDTH_64);
  return ZYAN_SUCCESS (ZydisDecoderDecodeFull (
      &decoder, section->bytes + (insn->address - section->address),
      insn->length, decoded, operands));
}

/* With FROM_GOT, a base register is taken to point to the GOT.  */
static uint64_t
memory_address (const struct linkage *linkage, const struct insn *insn,
                const ZydisDecodedOperand *operand, bool from_got)
{
  if (operand->type != ZYDIS_OPERAND_TYPE_MEMORY
      || operand->mem.index != ZYDIS_REGISTER_NONE)
    return NO_TARGET;
  uint64_t displacement = (uint64_t)operand->mem.disp.value;
  if (operand->mem.base == ZYDIS_REGISTER_RIP)
    return insn->address + insn->length + displacement;
  if (operand->mem.base == ZYDIS_REGISTER_NONE)
    return (uint32_t)displacement;
  return from_got ? (uint32_t)(linkage->got + displacement) : NO_TARGET;
}

const struct got_slot *
slot_operand (const struct binary *binary, const struct linkage *linkage,
              const struct insn *insn, bool in_plt)
{
  ZydisDecodedInstruction decoded;
  ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
  bool from_got = in_plt && binary->header.e_machine == EM_386;
  return decode (binary, insn, &decoded, operands) ? linkage_slot_at (
             linkage, memory_address (linkage, insn, operands, from_got))
                                                   : NULL;
}

uint64_t
address_operand (const struct binary *binary, const struct linkage *linkage,
                 const struct insn *insn)
{
  ZydisDecodedInstruction decoded;
  ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
  if (!decode (binary, insn, &decoded, operands)
      || decoded.operand_count_visible != 2)
    return NO_TARGET;

  const ZydisDecodedOperand *source = &operands[1];
  if (source->type != ZYDIS_OPERAND_TYPE_IMMEDIATE)
    return memory_address (linkage, insn, source,
                           binary->header.e_machine == EM_386);
  return binary->header.e_type == ET_EXEC ? (uint32_t)source->imm.value.u
                                          : NO_TARGET;
}

bool
jumps_to_sum (const struct binary *binary, const struct insn *jump,
              const struct insn *source)
{
  ZydisDecodedInstruction decoded;
  ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
  if (!decode (binary, jump, &decoded, operands)
      || operands[0].type != ZYDIS_OPERAND_TYPE_REGISTER
      || !decode (binary, source, &decoded, operands))
    return false;
  if (decoded.mnemonic == ZYDIS_MNEMONIC_LEA)
    return operands[1].mem.index != ZYDIS_REGISTER_NONE;
  return decoded.mnemonic == ZYDIS_MNEMONIC_ADD
         && operands[1].type != ZYDIS_OPERAND_TYPE_IMMEDIATE;
}
