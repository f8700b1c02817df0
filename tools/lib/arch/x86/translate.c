/* From what Zydis says of an x86 instruction to our vocabulary.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <Zydis/Zydis.h>
#include <stdio.h>

#include "support/alloc.h"
#include "arch/x86/x86.h"

struct decoded
{
  enum x86_mode mode;
  ZydisDecodedInstruction insn;
  ZydisDecodedOperand operands[ZYDIS_MAX_OPERAND_COUNT];
};

static bool
decode (enum x86_mode mode, const uint8_t *code, size_t size,
        struct decoded *decoded)
{
  ZydisDecoder decoder;
  if (mode == MODE_I386)
    ZydisDecoderInit (&decoder, ZYDIS_MACHINE_MODE_LEGACY_32,
                      ZYDIS_STACK_WIDTH_32);
  else
    ZydisDecoderInit (&decoder, ZYDIS_MACHINE_MODE_LONG_64,
                      ZYDIS_STACK_WIDTH_64);
  decoded->mode = mode;
  return ZYAN_SUCCESS (ZydisDecoderDecodeFull (
      &decoder, code, size, &decoded->insn, decoded->operands));
}

/* The general register of which REG is all or part, or NO_REG.  */
static uint8_t
general_register (ZydisRegister reg)
{
  ZydisRegister whole
      = ZydisRegisterGetLargestEnclosing (ZYDIS_MACHINE_MODE_LONG_64, reg);
  return whole >= ZYDIS_REGISTER_RAX && whole <= ZYDIS_REGISTER_R15
             ? (uint8_t)(whole - ZYDIS_REGISTER_RAX)
             : NO_REG;
}

/* The register that operand INDEX is, if it can hold a pointer.  */
static uint8_t
pointer_register (const struct decoded *decoded, int index)
{
  const ZydisDecodedOperand *operand = &decoded->operands[index];
  if (operand->type != ZYDIS_OPERAND_TYPE_REGISTER
      || operand->size < (decoded->mode == MODE_X86_64 ? 64 : 32))
    return NO_REG;
  return general_register (operand->reg.value);
}

static bool
is_thread_local (const ZydisDecodedOperand *operand)
{
  return operand->type == ZYDIS_OPERAND_TYPE_MEMORY
         && (operand->mem.segment == ZYDIS_REGISTER_FS
             || operand->mem.segment == ZYDIS_REGISTER_GS);
}

/* The base of operand INDEX, if it has the form OFFSET(BASE).  */
static uint8_t
memory_base (const struct decoded *decoded, int index)
{
  const ZydisDecodedOperand *operand = &decoded->operands[index];
  if (operand->type != ZYDIS_OPERAND_TYPE_MEMORY
      || operand->mem.index != ZYDIS_REGISTER_NONE
      || is_thread_local (operand))
    return NO_REG;
  return general_register (operand->mem.base);
}

static void
collect_registers (const struct decoded *decoded, struct insn *insn)
{
  for (int i = 0; i < decoded->insn.operand_count; i++)
    {
      const ZydisDecodedOperand *operand = &decoded->operands[i];
      if (operand->type == ZYDIS_OPERAND_TYPE_MEMORY)
        insn->reads |= REG_BIT (general_register (operand->mem.base))
                       | REG_BIT (general_register (operand->mem.index));
      if (operand->type != ZYDIS_OPERAND_TYPE_REGISTER)
        continue;
      regset bit = REG_BIT (general_register (operand->reg.value));
      if (operand->actions & ZYDIS_OPERAND_ACTION_MASK_READ)
        insn->reads |= bit;
      if (operand->actions & ZYDIS_OPERAND_ACTION_MASK_WRITE)
        insn->writes |= bit;
    }
}

static enum flow
flow_of (const ZydisDecodedInstruction *insn)
{
  bool direct = insn->raw.imm[0].is_relative;
  switch (insn->mnemonic)
    {
    case ZYDIS_MNEMONIC_CALL:
      return FLOW_CALL;
    case ZYDIS_MNEMONIC_JMP:
      return direct ? FLOW_JUMP : FLOW_INDIRECT;
    case ZYDIS_MNEMONIC_RET:
    case ZYDIS_MNEMONIC_IRET:
    case ZYDIS_MNEMONIC_IRETD:
    case ZYDIS_MNEMONIC_IRETQ:
    case ZYDIS_MNEMONIC_UIRET:
    case ZYDIS_MNEMONIC_SYSRET:
    case ZYDIS_MNEMONIC_SYSEXIT:
      return FLOW_RETURN;
    case ZYDIS_MNEMONIC_UD0:
    case ZYDIS_MNEMONIC_UD1:
    case ZYDIS_MNEMONIC_UD2:
      return FLOW_TRAP;
    default:
      return direct ? FLOW_BRANCH : FLOW_NEXT;
    }
}

/* Say that INSN is an OP on REG and BASE, if both are registers.  */
static void
describe (struct insn *insn, enum op op, uint8_t reg, uint8_t base)
{
  if (reg == NO_REG || base == NO_REG)
    return;
  insn->op = op;
  insn->reg = reg;
  insn->base = base;
}

static void
take_immediate (const struct decoded *decoded, struct shape *shape)
{
  shape->field_start = decoded->insn.raw.imm[0].offset;
  shape->field_size = decoded->insn.raw.imm[0].size / 8;
}

static void
translate_push (const struct decoded *decoded, struct shape *shape)
{
  struct insn *insn = &shape->insn;
  insn->base = memory_base (decoded, 0);
  if (decoded->insn.mnemonic == ZYDIS_MNEMONIC_PUSH && insn->base != NO_REG)
    {
      insn->op = OP_PUSH_MEMORY;
      return;
    }
  insn->op = OP_STORE;
  insn->reg = decoded->insn.operand_count_visible
                  ? pointer_register (decoded, 0)
                  : NO_REG;
  insn->base = RSP;
  insn->offset = insn->step = (int16_t)(-decoded->insn.operand_width / 8);
  shape->field_size = 0;
}

static void
translate_pop (const struct decoded *decoded, struct shape *shape)
{
  struct insn *insn = &shape->insn;
  insn->op = OP_LOAD;
  insn->reg = decoded->insn.operand_count_visible
                  ? pointer_register (decoded, 0)
                  : NO_REG;
  insn->base = RSP;
  insn->step = (int16_t)(decoded->insn.operand_width / 8);
  shape->field_size = 0;
}

static void
translate_move (const struct decoded *decoded, struct insn *insn)
{
  uint8_t to = pointer_register (decoded, 0);
  uint8_t from = pointer_register (decoded, 1);
  describe (insn, OP_ADD, to, from);
  describe (insn, OP_LOAD, to, memory_base (decoded, 1));
  describe (insn, OP_STORE, from, memory_base (decoded, 0));
}

static void
translate_sum (const struct decoded *decoded, struct shape *shape)
{
  if (decoded->operands[1].type != ZYDIS_OPERAND_TYPE_IMMEDIATE)
    return;
  uint8_t reg = pointer_register (decoded, 0);
  describe (&shape->insn, OP_ADD, reg, reg);
  take_immediate (decoded, shape);
  shape->field_sign = decoded->insn.mnemonic == ZYDIS_MNEMONIC_SUB ? -1 : 1;
}

static void
translate_xor (const struct decoded *decoded, struct insn *insn)
{
  const ZydisDecodedOperand *operands = decoded->operands;
  if (operands[0].type == ZYDIS_OPERAND_TYPE_REGISTER
      && operands[1].type == ZYDIS_OPERAND_TYPE_REGISTER
      && operands[0].reg.value == operands[1].reg.value)
    {
      insn->op = OP_ZERO;
      insn->reg = general_register (operands[0].reg.value);
      insn->reads = 0;
    }
}

static void
translate_operation (const struct decoded *decoded, struct shape *shape)
{
  struct insn *insn = &shape->insn;
  switch (decoded->insn.mnemonic)
    {
    case ZYDIS_MNEMONIC_NOP:
      insn->op = OP_NOP;
      break;
    case ZYDIS_MNEMONIC_ENDBR32:
    case ZYDIS_MNEMONIC_ENDBR64:
      insn->op = OP_NOP;
      insn->is_landing_pad = true;
      break;
    case ZYDIS_MNEMONIC_INT3:
      insn->op = OP_BARRIER;
      break;
    case ZYDIS_MNEMONIC_PUSH:
    case ZYDIS_MNEMONIC_PUSHFD:
    case ZYDIS_MNEMONIC_PUSHFQ:
      translate_push (decoded, shape);
      break;
    case ZYDIS_MNEMONIC_POP:
    case ZYDIS_MNEMONIC_POPFD:
    case ZYDIS_MNEMONIC_POPFQ:
      translate_pop (decoded, shape);
      break;
    case ZYDIS_MNEMONIC_MOV:
      translate_move (decoded, insn);
      break;
    case ZYDIS_MNEMONIC_LEA:
      describe (insn, OP_ADD, pointer_register (decoded, 0),
                memory_base (decoded, 1));
      break;
    case ZYDIS_MNEMONIC_ADD:
    case ZYDIS_MNEMONIC_SUB:
      translate_sum (decoded, shape);
      break;
    case ZYDIS_MNEMONIC_XOR:
      translate_xor (decoded, insn);
      break;
    case ZYDIS_MNEMONIC_ENTER:
      insn->op = OP_ENTER;
      break;
    case ZYDIS_MNEMONIC_LEAVE:
      insn->op = OP_LEAVE;
      break;
    case ZYDIS_MNEMONIC_CMP:
      if (is_thread_local (&decoded->operands[1]))
        insn->op = OP_STACK_LIMIT;
      break;
    /* The gold linker puts this in the comparison's place.  */
    case ZYDIS_MNEMONIC_STC:
      insn->op = OP_STACK_LIMIT;
      break;
    case ZYDIS_MNEMONIC_INT:
    case ZYDIS_MNEMONIC_SYSCALL:
    case ZYDIS_MNEMONIC_SYSENTER:
      insn->op = OP_LENGTHY;
      break;
    default:
      if (decoded->insn.attributes
          & (ZYDIS_ATTRIB_HAS_REP | ZYDIS_ATTRIB_HAS_REPE
             | ZYDIS_ATTRIB_HAS_REPNE))
        insn->op = OP_LENGTHY;
      break;
    }
}

static uint8_t
key_length (const ZydisDecodedInstruction *insn)
{
  if (insn->raw.disp.size)
    return insn->raw.disp.offset;
  return insn->raw.imm[0].size ? insn->raw.imm[0].offset : insn->length;
}

/* Code from -m16 is in a 32-bit file, where its `push %ebp' and its `ret' read
   as 16-bit ones.  No 32-bit code has those.  */
static bool
is_16_bit_code (const struct decoded *decoded)
{
  return decoded->mode == MODE_I386 && decoded->insn.operand_width == 16
         && (decoded->insn.mnemonic == ZYDIS_MNEMONIC_RET
             || (decoded->insn.mnemonic == ZYDIS_MNEMONIC_PUSH
                 && decoded->operands[0].type == ZYDIS_OPERAND_TYPE_REGISTER
                 && decoded->operands[0].reg.value == ZYDIS_REGISTER_BP));
}

bool
x86_translate (enum x86_mode mode, const uint8_t *code, size_t size,
               struct shape *shape)
{
  struct decoded decoded;
  if (!decode (mode, code, size, &decoded) || is_16_bit_code (&decoded))
    return false;

  *shape = (struct shape){ .insn = insn_blank (0, decoded.insn.length),
                           .key_length = key_length (&decoded.insn),
                           .field_start = decoded.insn.raw.disp.offset,
                           .field_size = decoded.insn.raw.disp.size / 8,
                           .field_sign = 1,
                           .relative = decoded.insn.raw.imm[0].is_relative };
  if (shape->relative)
    take_immediate (&decoded, shape);
  collect_registers (&decoded, &shape->insn);
  shape->insn.flow = flow_of (&decoded.insn);
  /* The callee takes off again what a call pushes.  */
  if (shape->insn.flow != FLOW_NEXT)
    shape->insn.writes &= ~REG_BIT (RSP);
  translate_operation (&decoded, shape);
  if (shape->relative || !shape->field_size)
    shape->field_sign = 0;
  /* i386 pads with the likes of `lea 0(%esi),%esi'.  On x32 such a move clears
     the upper half.  */
  shape->may_be_nop = shape->insn.op == OP_ADD
                      && shape->insn.reg == shape->insn.base
                      && !decoded.insn.raw.imm[0].size && mode != MODE_X32;
  return true;
}

void
x86_spell (enum x86_mode mode, const uint8_t *code, size_t size,
           uint64_t address, char *text, size_t text_size)
{
  struct decoded decoded;
  if (!decode (mode, code, size, &decoded))
    {
      size_t used = (size_t)snprintf (text, text_size, ".byte ");
      for (size_t i = 0; i < size && used < text_size; i++)
        used += (size_t)snprintf (text + used, text_size - used, "%s0x%02x",
                                  i ? "," : "", code[i]);
      return;
    }

  static const ZydisFormatterProperty unpadded[]
      = { ZYDIS_FORMATTER_PROP_ADDR_PADDING_ABSOLUTE,
          ZYDIS_FORMATTER_PROP_DISP_PADDING,
          ZYDIS_FORMATTER_PROP_IMM_PADDING };
  ZydisFormatter formatter;
  ZydisFormatterInit (&formatter, ZYDIS_FORMATTER_STYLE_ATT);
  ZydisFormatterSetProperty (&formatter, ZYDIS_FORMATTER_PROP_HEX_UPPERCASE,
                             ZYAN_FALSE);
  ZydisFormatterSetProperty (
      &formatter, ZYDIS_FORMATTER_PROP_FORCE_RELATIVE_RIPREL, ZYAN_TRUE);
  for (size_t i = 0; i < ARRAY_SIZE (unpadded); i++)
    ZydisFormatterSetProperty (&formatter, unpadded[i],
                               (ZyanUPointer)ZYDIS_PADDING_DISABLED);
  if (!ZYAN_SUCCESS (ZydisFormatterFormatInstruction (
          &formatter, &decoded.insn, decoded.operands,
          decoded.insn.operand_count_visible, text, text_size, address, NULL)))
    snprintf (text, text_size, "%s",
              ZydisMnemonicGetString (decoded.insn.mnemonic));
}
