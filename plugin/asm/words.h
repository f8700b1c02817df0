/* Pieces of text, and lists of the words that they may be.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_WORDS_H
#define FPENFORCE_ASM_WORDS_H

#include <stdbool.h>
#include <stddef.h>

struct span
{
  const char *start;
  size_t length;
};

/* The compiler sets a locale; the assembler's words are ASCII.  */
static inline char
ascii_lower (char c)
{
  return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool
digit_p (char c)
{
  return c >= '0' && c <= '9';
}

static inline bool
letter_p (char c)
{
  return ascii_lower (c) >= 'a' && ascii_lower (c) <= 'z';
}

/* Whether WORD, in either case, matches one of PATTERNS.  They are separated
   by spaces, and use "*" and "{a,b}" as the shell does, without nesting.  */
bool word_in_p (struct span word, const char *patterns);

#endif
