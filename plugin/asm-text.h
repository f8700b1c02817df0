/* What the text of an inline asm gives away.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_TEXT_H
#define FPENFORCE_ASM_TEXT_H

#include <stdbool.h>

/* A target's assembly language, as lists of globs separated by spaces.  */
struct asm_syntax
{
  const char *comment;   /* Not a list: what starts a line comment.  */
  const char *registers; /* Those whose value a new frame changes.  */
  const char *returns;   /* Instructions that leave a function or frame.  */
  const char *jumps;     /* Those that go to their last operand.  */
  const char *prefixes;
  const char *pushes; /* These three use the stack without naming it.  */
  const char *pops;
  const char *calls;
};

struct asm_traits
{
  bool has_code;
  bool depends_on_frame; /* A new frame would change what it does.  */
  bool writes_below_stack;
};

struct asm_traits read_asm_text (const char *text, const struct asm_syntax *);

#endif
