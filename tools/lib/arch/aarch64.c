/* AArch64: its conventions, and a classifier of its instructions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The packaged decoders lack pointer authentication or SVE, and would stop at
   each new extension.  All that is needed here, which general registers an
   instruction writes and where control goes, follows from its encoding group.
   The test suite holds this file against objdump.  */

#include <elf.h>

#include "arch/arch.h"
#include "support/bytes.h"

enum
{
  SHADOW_STACK = 18,
  FP = 29,
  LR = 30,
  SP = 31 /* In some fields; in the others, 31 is the zero register.  */
};

/* The lowest bits of the register fields.  */
enum
{
  RD = 0,
  RN = 5,
  RT2 = 10,
  RM = 16
};

static bool
matches (uint32_t word, uint32_t mask, uint32_t value)
{
  return (word & mask) == value;
}

static uint8_t
reg_or_sp (uint32_t word, int field)
{
  return (uint8_t)bits (word, field, 5);
}

static uint8_t
reg_or_zero (uint32_t word, int field)
{
  return reg_or_sp (word, field) == SP ? NO_REG : reg_or_sp (word, field);
}

static void
set_target (struct insn *insn, enum flow flow, uint32_t word, int field,
            int width)
{
  insn->flow = flow;
  insn->target
      = insn->address
        + 4 * (uint64_t)sign_extend (bits (word, field, width), (size_t)width);
}

static void
decode_hint (uint32_t number, struct insn *insn)
{
  enum
  {
    PACIAZ = 24,
    AUTIBSP = 31,
    BTI = 32,
    PACM = 39
  };
  if (number == 0 || (number & ~6U) == BTI)
    insn->op = OP_NOP;
  else if ((number >= PACIAZ && number <= AUTIBSP) || number == PACM)
    insn->op = OP_GUARD;
  insn->is_landing_pad = (number & ~6U) == BTI;
}

/* br, blr, ret and eret, with or without authentication.  */
static void
decode_register_branch (uint32_t word, struct insn *insn)
{
  static const enum flow flows[]
      = { FLOW_INDIRECT, FLOW_CALL, FLOW_RETURN, FLOW_RETURN };
  insn->flow = bits (word, 23, 1) ? FLOW_RETURN : flows[bits (word, 21, 2)];
  insn->reads = REG_BIT (reg_or_zero (word, RN));
}

static void
decode_control (uint32_t word, struct insn *insn)
{
  if (matches (word, 0x7c000000, 0x14000000)) /* b, bl */
    set_target (insn, word >> 31 ? FLOW_CALL : FLOW_JUMP, word, 0, 26);
  else if (matches (word, 0xff000000, 0x54000000)
           || matches (word, 0x7e000000, 0x34000000)) /* b.cond, cbz */
    set_target (insn, FLOW_BRANCH, word, 5, 19);
  else if (matches (word, 0x7e000000, 0x36000000)) /* tbz */
    set_target (insn, FLOW_BRANCH, word, 5, 14);
  else if (matches (word, 0x7e000000, 0x74000000)) /* cb<cond> */
    set_target (insn, FLOW_BRANCH, word, 5, 9);
  else if (matches (word, 0xfe000000, 0xd6000000))
    decode_register_branch (word, insn);
  else if (matches (word, 0xffc0001f, 0x5500001f)) /* retaasppc */
    insn->flow = FLOW_RETURN;
  else if (matches (word, 0xffe0001f, 0xd4200000)) /* brk */
    insn->flow = FLOW_TRAP;
  else if (matches (word, 0xffe0001f, 0xd4000001)) /* svc */
    insn->op = OP_LENGTHY;
  else if (matches (word, 0xfffff01f, 0xd503201f))
    decode_hint (bits (word, 5, 7), insn);
  else if (matches (word, 0xfffff09f, 0xd503309f)) /* dsb, dmb, isb, sb */
    insn->op = OP_BARRIER;
  else if (matches (word, 0xffe00000, 0xd5200000)) /* mrs, sysl */
    insn->writes = REG_BIT (reg_or_zero (word, RD));

  if (insn->flow == FLOW_CALL)
    insn->writes = REG_BIT (LR);
}

static void
set_sum (struct insn *insn, uint8_t reg, uint8_t base, int32_t offset)
{
  insn->op = OP_ADD;
  insn->reg = reg;
  insn->base = base;
  insn->offset = offset;
}

static void
decode_immediate (uint32_t word, struct insn *insn)
{
  enum
  {
    ADR,
    ADR_HIGH,
    ADD,
    ADD_TAG,
    LOGICAL,
    MOVE,
    BITFIELD,
    EXTRACT
  };
  uint32_t group = bits (word, 23, 3), variant = bits (word, 29, 2);
  bool adds = group == ADD || (group == ADD_TAG && !bits (word, 22, 1));
  bool may_write_sp = adds ? !(variant & 1) : group == LOGICAL && variant != 3;
  uint8_t reg = may_write_sp ? reg_or_sp (word, RD) : reg_or_zero (word, RD);
  insn->writes = REG_BIT (reg);

  if (group == MOVE)
    insn->reads = variant == 3 ? insn->writes : 0; /* movk */
  else if (group > ADR_HIGH)
    insn->reads
        = REG_BIT (adds ? reg_or_sp (word, RN) : reg_or_zero (word, RN));

  int32_t amount = (int32_t)(bits (word, 10, 12) << 12 * bits (word, 22, 1));
  if (group == ADD && word >> 31 && reg != NO_REG)
    set_sum (insn, reg, reg_or_sp (word, RN), variant & 2 ? -amount : amount);
  else if (matches (word, 0x7f9fffe0, 0x52800000))
    insn->op = OP_ZERO;
  else if (matches (word, 0xffc0001f, 0xf380001f)) /* autiasppc */
    insn->op = OP_GUARD;
}

static void
decode_register (uint32_t word, struct insn *insn)
{
  if (matches (word, 0xfffffbff, 0xdac1a3fe)) /* paciasppc */
    {
      insn->op = OP_GUARD;
      return;
    }
  /* add and sub with an extended register, and irg.  */
  bool may_use_sp = matches (word, 0x1f200000, 0x0b200000)
                    || matches (word, 0xffe0fc00, 0x9ac01000);
  bool sets_flags = bits (word, 29, 1);
  insn->reads
      = REG_BIT (may_use_sp ? reg_or_sp (word, RN) : reg_or_zero (word, RN))
        | REG_BIT (reg_or_zero (word, RM));
  if (matches (word, 0x1f000000, 0x1b000000)) /* madd */
    insn->reads |= REG_BIT (reg_or_zero (word, RT2));

  /* ccmp, rmif and setf have other things where the destination goes.  */
  if (matches (word, 0x1fe00000, 0x1a400000)
      || (matches (word, 0x1fe00000, 0x1a000000) && sets_flags
          && bits (word, 10, 6)))
    return;
  insn->writes = REG_BIT (may_use_sp && !sets_flags ? reg_or_sp (word, RD)
                                                    : reg_or_zero (word, RD));
  if (matches (word, 0xffe0ffe0, 0xaa0003e0) && insn->writes
      && insn->reads) /* mov */
    set_sum (insn, reg_or_zero (word, RD), reg_or_zero (word, RM), 0);
}

/* A load or a store with a constant offset.  */
struct access
{
  bool loads, general, whole; /* Of general registers?  Of all 64 bits?  */
  bool writes_back, post_indexed;
  uint8_t reg, reg2;
  int32_t offset;
};

static void
describe_access (struct access access, struct insn *insn)
{
  insn->offset = access.post_indexed ? 0 : access.offset;
  if (access.writes_back)
    {
      insn->step = (int16_t)access.offset;
      insn->writes = REG_BIT (insn->base);
    }
  if (access.general)
    *(access.loads ? &insn->writes : &insn->reads)
        |= REG_BIT (access.reg) | REG_BIT (access.reg2);

  insn->op = access.loads ? OP_LOAD : OP_STORE;
  if (!access.general || !access.whole)
    return;
  insn->reg = access.reg;
  insn->reg2 = access.reg2;
  if (access.reg == LR && insn->base == SHADOW_STACK && access.writes_back)
    insn->op = OP_GUARD;
}

static void
decode_pair (uint32_t word, struct insn *insn)
{
  bool general = !bits (word, 26, 1), loads = bits (word, 22, 1);
  uint32_t width = bits (word, 30, 2);
  int scale = general ? (width == 1 && !loads ? 16 : 4 << (width >> 1))
                      : 4 << width; /* stgp is odd.  */
  describe_access (
      (struct access){
          .loads = loads,
          .general = general,
          .whole = width == 2,
          .writes_back = bits (word, 23, 1),
          .post_indexed = bits (word, 23, 2) == 1,
          .reg = reg_or_zero (word, RD),
          .reg2 = reg_or_zero (word, RT2),
          .offset = scale * (int32_t)sign_extend (bits (word, 15, 7), 7) },
      insn);
}

/* Register offsets, atomic operations, and ldraa.  */
static void
decode_indexed (uint32_t word, bool loads, struct insn *insn)
{
  bool atomic = bits (word, 10, 2) == 0, authenticates = bits (word, 10, 1);
  if (!authenticates)
    insn->reads |= REG_BIT (reg_or_zero (word, RM));
  if (!bits (word, 26, 1) && (loads || atomic || authenticates))
    insn->writes = REG_BIT (reg_or_zero (word, RD));
  if (bits (word, 10, 2) == 3)
    insn->writes |= REG_BIT (insn->base);
}

static void
decode_single (uint32_t word, struct insn *insn)
{
  uint32_t size = bits (word, 30, 2), kind = bits (word, 22, 2);
  bool general = !bits (word, 26, 1), scaled = bits (word, 24, 1);
  bool prefetches = general && size == 3 && kind == 2;
  bool loads = general ? kind != 0 && !prefetches : kind & 1;
  if (!scaled && bits (word, 21, 1))
    decode_indexed (word, loads, insn);
  else if (!prefetches)
    describe_access (
        (struct access){
            .loads = loads,
            .general = general,
            .whole = size == 3,
            .writes_back = !scaled && bits (word, 10, 1),
            .post_indexed = !scaled && bits (word, 10, 2) == 1,
            .reg = reg_or_zero (word, RD),
            .reg2 = NO_REG,
            .offset = scaled ? (int32_t)(bits (word, 10, 12) << size)
                             : (int32_t)sign_extend (bits (word, 12, 9), 9) },
        insn);
  if (insn->op == OP_STORE && general && reg_or_zero (word, RD) == NO_REG
      && !insn->step)
    insn->op = OP_STORE_ZERO;
}

static regset
exclusive_writes (uint32_t word)
{
  bool ordered = bits (word, 23, 1), loads = bits (word, 22, 1),
       paired = bits (word, 21, 1);
  regset status = REG_BIT (reg_or_zero (word, RM));
  if (paired && ordered) /* cas */
    return status;
  if (paired && !(word >> 31)) /* casp */
    return (status | status << 1) & ~REG_BIT (SP);
  if (loads)
    return REG_BIT (reg_or_zero (word, RD))
           | (paired ? REG_BIT (reg_or_zero (word, RT2)) : 0);
  return ordered ? 0 : status;
}

/* Memory tags, cpy and set, and ldapur.  */
static regset
extension_writes (uint32_t word, uint8_t base)
{
  regset first = REG_BIT (reg_or_zero (word, RD));
  bool general = !bits (word, 26, 1);
  if (bits (word, 21, 1))
    return bits (word, 10, 1)                          ? REG_BIT (base)
           : bits (word, 22, 1) && !bits (word, 11, 1) ? first
                                                       : 0;
  if (bits (word, 10, 2) == 1)
    return first | REG_BIT (base)
           | (bits (word, 22, 2) == 3 ? 0 : REG_BIT (reg_or_zero (word, RM)));
  return general && bits (word, 22, 2) ? first : 0;
}

static void
decode_literal (uint32_t word, struct insn *insn)
{
  bool general = !bits (word, 26, 1);
  uint32_t size = bits (word, 30, 2);
  if (size == 3) /* prfm */
    return;
  set_target (insn, FLOW_NEXT, word, 5, 19);
  insn->op = OP_LITERAL;
  insn->offset = 4 << (general ? size & 1 : size);
  insn->writes = general ? REG_BIT (reg_or_zero (word, RD)) : 0;
}

static void
decode_memory (uint32_t word, struct insn *insn)
{
  if (matches (word, 0x3b000000, 0x18000000)) /* From a literal.  */
    {
      decode_literal (word, insn);
      return;
    }
  insn->base = reg_or_sp (word, RN);
  insn->reads = REG_BIT (insn->base);
  if (matches (word, 0x3b200c00, 0x19000400)) /* cpy, set */
    insn->op = OP_LENGTHY;
  if (bits (word, 28, 2) == 2)
    decode_pair (word, insn);
  else if (bits (word, 28, 2) == 3)
    decode_single (word, insn);
  else if (bits (word, 28, 2) == 1)
    insn->writes = extension_writes (word, insn->base);
  else if (!bits (word, 26, 1))
    insn->writes = exclusive_writes (word);
  else if (bits (word, 23, 1)) /* ld1 and the like, post-indexed.  */
    insn->writes = REG_BIT (insn->base);
}

/* Few floating-point instructions write a general register.  */
static void
decode_floating (uint32_t word, struct insn *insn)
{
  enum
  {
    FROM_GENERAL = 1 << 2 | 1 << 3 | 1 << 7
  }; /* scvtf, ucvtf, fmov */
  bool converts = matches (word, 0x5f20fc00, 0x1e200000)
                  || matches (word, 0x5f200000, 0x1e000000);
  bool extracts = matches (word, 0xbfe0ec00, 0x0e002c00); /* smov, umov */
  if (extracts || (converts && !(FROM_GENERAL >> bits (word, 16, 3) & 1)))
    insn->writes = REG_BIT (reg_or_zero (word, RD));
}

/* Addresses are only compared, so any length will do for a vector, as long as
   no constant offset is mistaken for a multiple of it.  */
enum
{
  VECTOR_LENGTH = 8 * 1000003
};

static void
decode_scalable (uint32_t word, struct insn *insn)
{
  regset first = REG_BIT (reg_or_zero (word, RD));
  if (matches (word, 0xffa0f000, 0x04205000)) /* addvl, addpl */
    {
      insn->writes = REG_BIT (reg_or_sp (word, RD));
      insn->reads = REG_BIT (reg_or_sp (word, RM));
      int32_t unit = bits (word, 22, 1) ? VECTOR_LENGTH / 8 : VECTOR_LENGTH;
      set_sum (insn, reg_or_sp (word, RD), reg_or_sp (word, RM),
               unit * (int32_t)sign_extend (bits (word, 5, 6), 6));
    }
  else if (matches (word, 0xfffff000, 0x04bf5000)     /* rdvl */
           || matches (word, 0xff30f800, 0x0420e000)  /* cntb */
           || matches (word, 0xff3fc000, 0x25208000)  /* cntp */
           || matches (word, 0xff3ee000, 0x0520a000)) /* lasta */
    insn->writes = first;
  else if (matches (word, 0xff20e000, 0x0420e000)     /* incb, sqincb */
           || matches (word, 0xff38f800, 0x25288800)  /* incp, sqincp */
           || matches (word, 0xff3ee000, 0x0530a000)) /* clasta */
    insn->writes = insn->reads = first;
}

static void
decode (const uint8_t *code, size_t size, uint64_t address, struct insn *insn)
{
  *insn = insn_blank (address, size < 4 ? size : 4);
  uint32_t word = size < 4 ? 0 : (uint32_t)read_unsigned (code, 4);
  uint32_t group = bits (word, 25, 4);
  if (size < 4 || group == 1 || group == 3
      || (group == 0 && word >> 16 && !(word >> 31)))
    insn->op = OP_INVALID;
  else if (word >> 16 == 0) /* udf */
    insn->flow = FLOW_TRAP;
  /* cmp sp, 0; csetm x15, ne: how -mtrack-speculation opens a function.  */
  else if (word == 0xf10003ff || word == 0xda9f03ef)
    {
      insn->op = OP_GUARD;
      insn->writes = REG_BIT (reg_or_zero (word, RD));
    }
  else if (group == 2)
    decode_scalable (word, insn);
  else if (matches (group, 0xe, 0x8))
    decode_immediate (word, insn);
  else if (matches (group, 0xe, 0xa))
    decode_control (word, insn);
  else if (matches (group, 0x5, 0x4))
    decode_memory (word, insn);
  else if (matches (group, 0x7, 0x5))
    decode_register (word, insn);
  else if (matches (group, 0x7, 0x7))
    decode_floating (word, insn);
}

/* GNU ld gathers its stubs in a block that opens with a jump over them all,
 and a NOP.  */
static bool
is_stub_block (const uint8_t *code, size_t size)
{
  if (size <= 8)
    return false;
  struct insn jump, nop;
  decode (code, size, 0, &jump);
  decode (code + 4, size - 4, 4, &nop);
  if (jump.flow != FLOW_JUMP || nop.op != OP_NOP || jump.target <= 8
      || jump.target > size)
    return false;
  for (size_t at = jump.target; at < size; at += nop.length)
    {
      decode (code + at, size - at, at, &nop);
      if (nop.op != OP_NOP && read_unsigned (code + at, nop.length) != 0)
        return false;
    }
  return true;
}

/* Is this a linker's veneer, or the pattern from which GCC makes trampolines
   for nested functions?  Each fills x16 or x17, and jumps there.  */
static bool
is_thunk (const uint8_t *code, size_t size)
{
  enum
  {
    LONGEST_THUNK = 64
  };
  const regset scratch = REG_BIT (16) | REG_BIT (17) | REG_BIT (18);
  if (is_stub_block (code, size))
    return true;

  regset filled = 0;
  struct insn insn;
  for (size_t at = 0; at < size && size <= LONGEST_THUNK; at += insn.length)
    {
      decode (code + at, size - at, 0, &insn);
      if (insn.flow != FLOW_NEXT)
        return insn.flow == FLOW_INDIRECT && (insn.reads & filled);
      if ((insn.writes | insn.reads) & ~scratch)
        break;
      filled |= insn.writes;
    }
  return false;
}

static const char *const start_up_names[] = { "call_weak_fn", NULL };
static const char *const thunk_names[] = {
  "__call_indirect_x*", "__*_veneer", "__AArch64*Thunk_*", "e843419@*", NULL,
};

const struct arch arch_aarch64 = {
  .name = "aarch64",
  .elf_machine = EM_AARCH64,
  .elf_class = ELFCLASS64,
  .word = 8,
  .alignment = 4,
  .sp = SP,
  .fp = FP,
  .dwarf_fp = FP,
  .link = LR,
  .split_stack_chain = NO_REG,
  .record_fp = 0,
  .record_ra = 8,
  .callee_saved = REG_BIT (FP) - REG_BIT (19),
  .thunk_registers
  = REG_BIT (0) | REG_BIT (12) | REG_BIT (13) | REG_BIT (16) | REG_BIT (17),
  .has_literals = true,
  .start_up_names = start_up_names,
  .thunk_names = thunk_names,
  .decode = decode,
  .is_thunk = is_thunk,
};
