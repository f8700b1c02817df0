/* riscv64: its conventions, and a classifier of its instructions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Distributions package no decoder library for RISC-V.  All that is needed
   here, which integer registers an instruction writes and where control goes,
   follows from its major opcode.  The test suite holds this file against
   objdump.  */

#include <elf.h>

#include "arch/arch.h"
#include "support/bytes.h"

enum
{
  ZERO,
  RA,
  SP,
  GP,
  T0 = 5,
  T1,
  T2,
  S0 = 8,
  S1,
  A0,
  A1,
  S2 = 18,
  T3 = 28
};

/* Bits 2 to 6 of a full-size instruction.  */
enum opcode
{
  LOAD,
  LOAD_FP,
  MISC_MEM = 3,
  OP_IMM,
  AUIPC,
  OP_IMM_32,
  STORE = 8,
  STORE_FP,
  AMO = 11,
  OP,
  LUI,
  OP_32,
  MADD = 16,
  MSUB,
  NMSUB,
  NMADD,
  OP_FP,
  OP_V,
  BRANCH = 24,
  JALR,
  JAL = 27,
  SYSTEM,
  OP_V_CRYPTO
};

enum
{
  DOUBLEWORD = 3, /* The width field of ld and sd.  */
  ECALL = 0x00000073,
  EBREAK = 0x00100073,
  UNIMP = 0xc0001073,
  SSPUSH_RA = 0xce104073,
  SSPOPCHK_RA = 0xcdc0c073,
  C_SSPUSH_RA = 0x6081
};

static void
compute (struct insn *insn, uint32_t reg, uint32_t source, uint32_t source2)
{
  insn->writes = REG_BIT (reg) & ~REG_BIT (ZERO);
  insn->reads = (REG_BIT (source) | REG_BIT (source2)) & ~REG_BIT (ZERO);
}

static void
add (struct insn *insn, uint32_t reg, uint32_t base, int64_t offset)
{
  compute (insn, reg, base, ZERO);
  insn->offset = (int32_t)offset;
  if (reg == ZERO)
    insn->op = OP_NOP;
  /* Only the shadow call stack moves gp by a word.  */
  else if (reg == GP && base == GP && (offset == 8 || offset == -8))
    insn->op = OP_GUARD;
  else if (base != ZERO)
    {
      insn->op = OP_ADD;
      insn->reg = (uint8_t)reg;
      insn->base = (uint8_t)base;
    }
  else if (offset == 0)
    insn->op = OP_ZERO;
}

static void
access_memory (struct insn *insn, enum op op, uint32_t width, uint32_t reg,
               uint32_t base, int64_t offset)
{
  compute (insn, op == OP_LOAD ? reg : ZERO, base, op == OP_LOAD ? ZERO : reg);
  insn->op = op == OP_STORE && reg == ZERO ? OP_STORE_ZERO : op;
  insn->base = (uint8_t)base;
  insn->offset = (int32_t)offset;
  if (width == DOUBLEWORD && reg != ZERO)
    insn->reg = (uint8_t)reg;
  if (insn->reg == RA && base == GP && offset == -8)
    insn->op = OP_GUARD;
}

static void
branch (struct insn *insn, uint32_t source, uint32_t source2, int64_t distance)
{
  compute (insn, ZERO, source, source2);
  insn->flow = FLOW_BRANCH;
  insn->target = insn->address + (uint64_t)distance;
}

static void
jump (struct insn *insn, uint32_t link, int64_t distance)
{
  compute (insn, link, ZERO, ZERO);
  insn->flow = link == ZERO ? FLOW_JUMP : FLOW_CALL;
  insn->target = insn->address + (uint64_t)distance;
}

static void
jump_to_register (struct insn *insn, uint32_t link, uint32_t base)
{
  compute (insn, link, base, ZERO);
  insn->flow = link != ZERO ? FLOW_CALL
               : base == RA ? FLOW_RETURN
                            : FLOW_INDIRECT;
}

/* Immediates are scattered over an instruction.  LAYOUT has a letter for each
   of its bits from TOP down: `a' if that is bit 0 of the immediate, `b' for
   bit 1 and so on, or a dot.  */
static uint32_t
gather (uint32_t word, int top, const char *layout)
{
  uint32_t value = 0;
  for (; *layout; layout++, top--)
    if (*layout != '.')
      value |= bits (word, top, 1) << (*layout - 'a');
  return value;
}

/* The same, where the first bit is the sign.  */
static int64_t
gather_signed (uint32_t word, int top, const char *layout)
{
  return sign_extend (gather (word, top, layout), (size_t)(*layout - 'a') + 1);
}

/* The three-bit register fields name x8 to x15.  */
static uint32_t
short_reg (uint32_t half, int field)
{
  return S0 + bits (half, field, 3);
}

static void
decode_quadrant_0 (uint32_t half, struct insn *insn)
{
  enum
  {
    C_ADDI4SPN,
    C_FLD,
    C_LW,
    C_LD,
    C_BYTES,
    C_FSD,
    C_SW,
    C_SD
  };
  uint32_t reg = short_reg (half, 2), base = short_reg (half, 7),
           kind = bits (half, 13, 3);
  if (half == 0)
    insn->flow = FLOW_TRAP;
  else if (kind == C_ADDI4SPN)
    add (insn, reg, SP, gather (half, 12, "fejihgcd"));
  else if (kind == C_LD || kind == C_SD)
    access_memory (insn, kind == C_LD ? OP_LOAD : OP_STORE, DOUBLEWORD, reg,
                   base, gather (half, 12, "fed...hg"));
  else
    compute (insn,
             kind == C_LW || (kind == C_BYTES && !bits (half, 11, 1)) ? reg
                                                                      : ZERO,
             base, ZERO);
}

static void
decode_quadrant_1 (uint32_t half, struct insn *insn)
{
  enum
  {
    C_ADDI,
    C_ADDIW,
    C_LI,
    C_LUI,
    C_ARITHMETIC,
    C_J
  };
  uint32_t reg = bits (half, 7, 5), kind = bits (half, 13, 3);
  if (kind == C_ADDI || kind == C_LI)
    add (insn, reg, kind == C_LI ? ZERO : reg,
         gather_signed (half, 12, "f.....edcba"));
  else if (kind == C_LUI && reg == SP)
    add (insn, SP, SP, gather_signed (half, 12, "j.....egihf"));
  else if (half == C_SSPUSH_RA)
    insn->op = OP_GUARD;
  else if (kind == C_ADDIW || kind == C_LUI)
    compute (insn, reg, kind == C_LUI ? ZERO : reg, ZERO);
  else if (kind == C_ARITHMETIC)
    compute (insn, short_reg (half, 7), short_reg (half, 7),
             bits (half, 10, 2) == 3 ? short_reg (half, 2) : ZERO);
  else if (kind == C_J)
    jump (insn, ZERO, gather_signed (half, 12, "lejikghdcbf"));
  else
    branch (insn, short_reg (half, 7), ZERO,
            gather_signed (half, 12, "ied...hgcbf"));
}

static void
decode_quadrant_2 (uint32_t half, struct insn *insn)
{
  enum
  {
    C_SLLI,
    C_FLDSP,
    C_LWSP,
    C_LDSP,
    C_REGISTERS,
    C_FSDSP,
    C_SWSP,
    C_SDSP
  };
  uint32_t reg = bits (half, 7, 5), source = bits (half, 2, 5),
           kind = bits (half, 13, 3);
  bool flag = bits (half, 12, 1);
  if (kind == C_SLLI || kind == C_LWSP)
    compute (insn, reg, kind == C_SLLI ? reg : SP, ZERO);
  else if (kind == C_LDSP)
    access_memory (insn, OP_LOAD, DOUBLEWORD, reg, SP,
                   gather (half, 12, "f.....edihg"));
  else if (kind == C_SDSP)
    access_memory (insn, OP_STORE, DOUBLEWORD, source, SP,
                   gather (half, 12, "fedihg"));
  else if (kind != C_REGISTERS)
    return;
  else if (source != ZERO && flag)
    compute (insn, reg, reg, source);
  else if (source != ZERO)
    add (insn, reg, source, 0);
  else if (reg != ZERO)
    jump_to_register (insn, flag ? RA : ZERO, reg);
  else
    insn->flow = FLOW_TRAP;
}

/* Of the floating-point and vector instructions, those that compare, convert
   or move to an integer register, and vsetvl.  */
static bool
has_integer_result (uint32_t word)
{
  uint32_t kind = bits (word, 12, 3), function = bits (word, 27, 5);
  if (bits (word, 2, 5) == OP_FP)
    return function == 0x14 || function == 0x18 || function == 0x1c;
  return kind == 7 || (kind == 2 && bits (word, 26, 6) == 0x10);
}

static void
decode_system (uint32_t word, struct insn *insn)
{
  if (word == EBREAK || word == UNIMP)
    insn->flow = FLOW_TRAP;
  else if (word == ECALL)
    insn->op = OP_LENGTHY;
  else if (word == SSPUSH_RA || word == SSPOPCHK_RA)
    insn->op = OP_GUARD;
  else if ((word & 0xcfffffff) == 0x00200073) /* mret, sret */
    insn->flow = FLOW_RETURN;
  else
    compute (insn, bits (word, 7, 5), ZERO, ZERO);
}

static void
decode_full (uint32_t word, struct insn *insn)
{
  uint32_t reg = bits (word, 7, 5), source = bits (word, 15, 5),
           source2 = bits (word, 20, 5), kind = bits (word, 12, 3);
  int64_t immediate = sign_extend (word >> 20, 12);
  switch (bits (word, 2, 5))
    {
    case LOAD:
      access_memory (insn, OP_LOAD, kind, reg, source, immediate);
      break;
    case STORE:
      access_memory (insn, OP_STORE, kind, source2, source,
                     sign_extend (bits (word, 25, 7) << 5 | reg, 12));
      break;
    case OP_IMM:
    case OP_IMM_32:
      if (bits (word, 2, 5) == OP_IMM && kind == 0)
        add (insn, reg, source, immediate);
      else
        compute (insn, reg, source, ZERO);
      break;
    case AUIPC:
    case LUI:
      compute (insn, reg, ZERO, ZERO);
      insn->is_landing_pad = reg == ZERO;
      insn->op = insn->is_landing_pad ? OP_NOP : OP_OTHER;
      break;
    case OP:
    case OP_32:
    case AMO:
      compute (insn, reg, source, source2);
      break;
    case OP_FP:
    case OP_V:
      compute (insn, has_integer_result (word) ? reg : ZERO, ZERO, ZERO);
      break;
    case BRANCH:
      branch (insn, source, source2,
              gather_signed (word, 31, "mkjihgf.............edcbl"));
      break;
    case JAL:
      jump (insn, reg, gather_signed (word, 31, "ukjihgfedcbltsrqponm"));
      break;
    case JALR:
      jump_to_register (insn, reg, source);
      break;
    case SYSTEM:
      decode_system (word, insn);
      break;
    case LOAD_FP:
    case STORE_FP:
    case MISC_MEM:
    case MADD:
    case MSUB:
    case NMSUB:
    case NMADD:
    case OP_V_CRYPTO:
      break;
    default:
      insn->op = OP_INVALID;
    }
}

/* `call' and `tail' are auipc and jalr: treat the two as one.  */
static void
fuse_far_jump (uint32_t first, uint32_t second, struct insn *insn)
{
  if (bits (first, 2, 5) != AUIPC || bits (second, 0, 7) != (JALR << 2 | 3)
      || bits (second, 15, 5) != bits (first, 7, 5) || insn->op == OP_NOP)
    return;
  insn->length = 8;
  jump (insn, bits (second, 7, 5),
        sign_extend (first & 0xfffff000, 32) + sign_extend (second >> 20, 12));
}

static void
decode (const uint8_t *code, size_t size, uint64_t address, struct insn *insn)
{
  static void (*const quadrants[]) (uint32_t, struct insn *)
      = { decode_quadrant_0, decode_quadrant_1, decode_quadrant_2,
          decode_full };
  size_t quadrant = code[0] & 3, length = quadrant == 3 ? 4 : 2;
  *insn = insn_blank (address, size < length ? size : length);
  if (size < length)
    {
      insn->op = OP_INVALID;
      return;
    }
  uint32_t word = (uint32_t)read_unsigned (code, length);
  quadrants[quadrant](word, insn);
  if (length == 4 && size >= 8)
    fuse_far_jump (word, (uint32_t)read_unsigned (code + 4, 4), insn);
}

/* The stubs of -msave-restore are known by their names alone.  */
static bool
is_thunk (const uint8_t *code, size_t size)
{
  (void)code, (void)size;
  return false;
}

static const char *const start_up_names[] = { "load_gp", NULL };
static const char *const thunk_names[]
    = { "__riscv_save_*", "__riscv_restore_*", NULL };

const struct arch arch_riscv64 = {
  .name = "riscv64",
  .elf_machine = EM_RISCV,
  .elf_class = ELFCLASS64,
  .word = 8,
  .alignment = 2,
  .sp = SP,
  .fp = S0,
  .dwarf_fp = S0,
  .link = RA,
  .split_stack_chain = NO_REG,
  .record_fp = -16,
  .record_ra = -8,
  .has_short_records = true,
  .callee_saved = REG_BIT (S1) | (REG_BIT (T3) - REG_BIT (S2)),
  .thunk_registers
  = REG_BIT (A0) | REG_BIT (A1) | REG_BIT (T0) | REG_BIT (T1) | REG_BIT (T2),
  .start_up_names = start_up_names,
  .thunk_names = thunk_names,
  .decode = decode,
  .is_thunk = is_thunk,
};
