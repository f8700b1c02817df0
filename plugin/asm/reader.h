/* Reading an inline asm, to show that a new frame cannot disturb it.

   The reader objects to whatever it does not understand: that costs a repair,
   where a guess could miscompile.  It knows nothing of GCC's types.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_READER_H
#define FPENFORCE_ASM_READER_H

#include <stdbool.h>
#include <stddef.h>

/* A target's assembly language.  */
struct asm_syntax;
extern const struct asm_syntax x86_syntax, aarch64_syntax, riscv_syntax;

/* Whether the system call with NUMBER leaves the stack alone.  */
bool x86_ordinary_call_p (long long number);
bool aarch64_ordinary_call_p (long long number);

enum asm_operand_kind
{
  OPERAND_VALUE, /* Anything that is none of the below.  */
  OPERAND_INTEGER,
  OPERAND_MEMORY,
  OPERAND_LOCAL, /* Memory in the function's frame.  */
  OPERAND_STACK, /* Has a register that a frame changes.  */
  OPERAND_LABEL  /* One that asm goto lists.  */
};

struct asm_operand
{
  enum asm_operand_kind kind;
  unsigned size;
  long long value;    /* Of an integer.  */
  bool beside_number; /* An input, and not in NUMBER_REGISTER.  */
  bool any_offset;    /* Memory, with any address that a load takes.  */
};

/* Stands for the register that holds a system call's number.  */
#define NUMBER_REGISTER (-1)

struct asm_source
{
  const struct asm_syntax *syntax;
  const char *text;

  /* A basic asm is no template: its "%" and "{" are the assembler's.  */
  bool is_template;
  const struct asm_operand *operands;
  int operand_count;

  /* Whether OPERAND, or NUMBER_REGISTER, is sure to start with a value that
     ORDINARY_P accepts.  Null if system calls are not Linux's.  */
  bool (*always_p) (const struct asm_source *, int operand,
                    bool (*ordinary_p) (long long));
  void *insn; /* For that function.  */

  const char *section; /* The function's, or null if it has no name.  */
  unsigned word_size;
  bool intel;
  bool clobbers_link_register;
  bool shadow_stack; /* A frame would use it.  */
  bool signs_return; /* A frame would.  */
};

struct asm_traits
{
  /* Null if the asm is indifferent to a frame.  Otherwise why not, in words
     that follow the statement in QUOTE.  */
  const char *objection;
  char quote[64];

  bool has_code;
  bool writes_below_stack;
  bool needs_alignment; /* It calls, so the stack's alignment must stay.  */
  bool falls_through;   /* It can end with no trap or call on the way.  */

  /* Its text shows that it does.  This only serves to warn.  */
  bool takes_frame_register;
};

/* Read SOURCE.  The macros and aliases that it defines count for every asm
   that is read afterwards, as they do for the assembler.  */
struct asm_traits asm_read (const struct asm_source *source);

/* Note that the unit calls a function NAME which it does not define: a label
   of that name is a way into the middle of another function.  */
void asm_note_callee (const char *name);

/* Forget the unit's macros, aliases and callees.  */
void asm_forget_unit (void);

#endif
