/* The small vocabulary into which every instruction set is translated.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ARCH_INSN_H
#define FPENFORCE_ARCH_INSN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* General registers go by their numbers in the instruction set, 0 to 31.  */
enum
{
  NO_REG = 32
};
typedef uint32_t regset;
#define REG_BIT(reg) ((regset)(UINT64_C (1) << (reg)))

/* What an instruction does to data.  */
enum op
{
  OP_OTHER,       /* Changes WRITES in a way that is not followed.  */
  OP_INVALID,     /* Cannot be decoded.  */
  OP_NOP,         /* Also a landing pad: endbr64, bti.  */
  OP_BARRIER,     /* int3, isb: filler, unless control falls into it.  */
  OP_GUARD,       /* Hardens an entry or a return: paciasp and the like.  */
  OP_ADD,         /* REG = BASE + OFFSET.  */
  OP_ZERO,        /* REG = 0.  */
  OP_LOAD,        /* REG, then REG2, from BASE + OFFSET; BASE += STEP.  */
  OP_STORE,       /* The same, the other way.  */
  OP_LITERAL,     /* Loads the OFFSET bytes at TARGET, among the code.  */
  OP_STORE_ZERO,  /* Zero to BASE + OFFSET, as a stack probe does.  */
  OP_PUSH_MEMORY, /* Pushes the word at BASE + OFFSET.  */
  OP_ENTER,       /* x86's instructions of these names.  */
  OP_LEAVE,
  OP_LENGTHY,    /* May take any time: a system call, a repeated copy.  */
  OP_STACK_LIMIT /* The comparison that opens a -fsplit-stack function.  */
};

/* Where control goes next.  */
enum flow
{
  FLOW_NEXT,
  FLOW_CALL,
  FLOW_BRANCH, /* To TARGET, or on.  */
  FLOW_JUMP,   /* To TARGET.  */
  FLOW_INDIRECT,
  FLOW_RETURN,
  FLOW_TRAP
};

#define NO_TARGET UINT64_MAX

struct insn
{
  uint64_t address;
  uint64_t target; /* Of a direct call or jump, or NO_TARGET.  */
  int32_t offset;
  regset reads, writes;
  int16_t step;
  uint8_t length;
  uint8_t op;   /* An enum op.  */
  uint8_t flow; /* An enum flow.  */
  uint8_t reg, reg2, base;
  bool is_fused : 1;       /* It stands for several, which move the stack.  */
  bool is_landing_pad : 1; /* This OP_NOP is never patched into a jump.  */

  /* The rest is left zero by decoders, and filled in by the analysis.  */
  bool misses_boundary : 1; /* It jumps into the middle of another.  */
  bool may_be_data : 1;
  uint8_t frame; /* The enum frame_state in which it runs.  */
  bool floor;    /* It may run without the record.  */
  bool ends_part;
  uint32_t label;       /* Counts from 1 the instructions jumped to.  */
  uint32_t destination; /* 1 + the index of TARGET, if in the function.  */
};

static inline bool
insn_falls_through (const struct insn *insn)
{
  return insn->flow <= FLOW_BRANCH && !insn->ends_part;
}

/* To its TARGET, always or sometimes.  */
static inline bool
insn_jumps (const struct insn *insn)
{
  return insn->flow == FLOW_BRANCH || insn->flow == FLOW_JUMP;
}

/* May it be mere padding?  -mharden-sls puts a barrier after each exit.  */
static inline bool
insn_is_filler (const struct insn *insn)
{
  return insn->op == OP_NOP || insn->op == OP_BARRIER;
}

/* An instruction of which nothing is known yet.  */
static inline struct insn
insn_blank (uint64_t address, size_t length)
{
  return (struct insn){ .address = address,
                        .target = NO_TARGET,
                        .length = (uint8_t)length,
                        .reg = NO_REG,
                        .reg2 = NO_REG,
                        .base = NO_REG };
}

#endif
