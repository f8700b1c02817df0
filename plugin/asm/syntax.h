/* What the reader needs to know of a target's assembly language.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_SYNTAX_H
#define FPENFORCE_ASM_SYNTAX_H

#include <stdint.h>
#include <stdio.h>

#include "asm/expression.h"
#include "asm/lexer.h"
#include "asm/objections.h"

enum flow
{
  FLOW_NEXT,
  FLOW_BRANCH, /* To the target, or to the next instruction.  */
  FLOW_JUMP,
  FLOW_CALL,
  FLOW_SYSTEM_CALL,
  FLOW_TRAP /* A handler may resume after it.  */
};

/* What is known of the register that takes a system call's number.  */
struct number
{
  enum
  {
    NUMBER_LOST,
    NUMBER_KEPT,
    NUMBER_CONSTANT,
    NUMBER_OPERAND
  } kind;
  long long value; /* The constant, or the number of GCC's operand.  */
};

/* What one instruction does.  All zero is ordinary work.  */
struct action
{
  const char *objection; /* If it can run.  */
  enum flow flow;
  long long pushed; /* Bytes by which it lowers the stack pointer.  */
  long long reach;  /* Bytes above the stack pointer that it needs.  */
  struct number number;

  /* Of a system call: whether it is indifferent to a frame, by its number.  */
  bool (*ordinary_p) (long long);
  bool writes_below_stack;

  /* It surely gives the frame register a new value: not a saved one again. */
  bool takes_frame_register;
};

enum
{
  MOST_OPERANDS = 8
};

struct instruction
{
  struct span mnemonic;
  struct phrase operands[MOST_OPERANDS];
  size_t count;
  unsigned size; /* Of a jump to the next instruction, if that is sure.  */
  const struct asm_operand *local; /* One that may get any offset.  */
  struct phrase target; /* Of a jump or a call.  Starts as the last operand. */
};

/* The assembler's state between two statements.  */
struct asm_mode
{
  const struct asm_source *source;
  bool intel;
  unsigned prefixes; /* Those that wait for an instruction.  */
};

struct asm_syntax
{
  const char *comment;
  char comment_at_start;  /* Starts one only where a statement could.  */
  bool has_dialects;      /* Templates choose with "{att|intel}".  */
  unsigned word_size;     /* Of ".word".  */
  unsigned smallest_insn; /* In bytes.  */
  uint8_t long_jump;      /* The byte before a 32-bit distance, or 0.  */
  const char *directives; /* The target's own that emit nothing.  */

  /* Print OPERAND as GCC will, if that is known already.  */
  bool (*print_operand) (const struct asm_source *, char modifier,
                         const struct asm_operand *operand, FILE *);

  /* Whether WORD is a register whose value or use a frame changes.  */
  bool (*frame_register_p) (const struct asm_source *, struct span word);

  /* Null, or drop the prefixes that start a statement, into the mode.  */
  void (*take_prefixes) (struct asm_mode *, struct phrase *);

  /* Fill in the action of an instruction, or return false if there is no such
     mnemonic.  The action comes with NAMES_FRAME if an operand does so; take
     that back for a use that is understood.  */
  bool (*read_instruction) (const struct asm_mode *, struct instruction *,
                            struct action *);

  /* The same for the instruction at the start of BYTES.  Return its size, or
     0 if it is not understood.  */
  size_t (*read_bytes) (struct asm_mode *, const uint8_t *bytes, size_t size,
                        struct action *);
};

/* The operand of GCC's that has NUMBER, or null.  */
static inline const struct asm_operand *
source_operand (const struct asm_source *source, long long number)
{
  return number >= 0 && number < source->operand_count
             ? &source->operands[number]
             : NULL;
}

/* What a copy of SOURCE, a constant or an operand of GCC's, leaves in the
   register for a system call's number.  */
static inline struct number
copied_number (struct phrase source)
{
  struct number number = { NUMBER_OPERAND, phrase_operand (source) };
  if (number.value < 0)
    number.kind
        = constant_p (source, &number.value) ? NUMBER_CONSTANT : NUMBER_LOST;
  return number;
}

static inline uint32_t
little_endian_32 (const uint8_t *bytes)
{
  return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

/* In the table that Linux's newer ports share: rt_sigreturn, clone, clone3. */
static inline bool
ordinary_generic_call_p (long long number)
{
  uint32_t call = (uint32_t)number;
  return call != 139 && call != 220 && call != 435;
}

#endif
