/* Cutting assembly text into statements and tokens, as GNU as does.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_LEXER_H
#define FPENFORCE_ASM_LEXER_H

#include "asm/reader.h"
#include "asm/words.h"

enum token_kind
{
  TOKEN_WORD, /* A name, a number or an operand of GCC's.  */
  TOKEN_STRING,
  TOKEN_CHARACTER,
  TOKEN_SIGN,
  TOKEN_DOUBTFUL /* Text that assemblers may cut in other ways.  */
};

struct token
{
  enum token_kind kind;
  struct span text;
};

/* Consecutive tokens: a statement, or part of one.  */
struct phrase
{
  const struct token *at, *end;
};

struct lexer
{
  const struct asm_syntax *syntax;
  const char *next;
  struct token *tokens;
  size_t count, room;
};

/* The next statement, which is good until the one after; empty at the end of
   the text.  A label and its colon are a statement of their own.  */
struct phrase lexer_statement (struct lexer *);

static inline size_t
phrase_length (struct phrase phrase)
{
  return (size_t)(phrase.end - phrase.at);
}

/* The text from the first token of PHRASE to its last.  */
struct span phrase_text (struct phrase);

/* If PHRASE starts with a word among PATTERNS, or with SIGN, drop it.  */
bool take_word (struct phrase *, const char *patterns);
bool take_sign (struct phrase *, char sign);

/* Drop and return what comes before the next comma outside brackets, and drop
   the comma.  */
struct phrase take_item (struct phrase *);

/* Whether PHRASE is just a word among PATTERNS.  */
bool phrase_in_p (struct phrase, const char *patterns);

/* The number of GCC's operand if PHRASE is just that, else -1.  */
int phrase_operand (struct phrase);

#endif
