/* The assembler's constant expressions, with its own precedence:

       sum     = bits { ("+" | "-") bits }
       bits    = product { ("|" | "&" | "^") product }
       product = unary { ("*" | "<<" | ">>") unary }
       unary   = ("-" | "~" | "+") unary | "(" sum ")" | number

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/expression.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>

enum level
{
  SUM,
  BITS,
  PRODUCT,
  UNARY
};

/* This bounds the recursion.  */
enum
{
  MOST_TOKENS = 400
};

static bool
take_number (struct phrase *phrase, uint64_t *value)
{
  if (phrase->at == phrase->end || !digit_p (*phrase->at->text.start))
    return false;
  struct span text = phrase->at++->text;
  size_t prefix = text.length > 2 && word_in_p (text, "0b*") ? 2 : 0;
  char *end;
  errno = 0;
  *value = strtoull (text.start + prefix, &end, prefix ? 2 : 0);
  return errno == 0 && end == text.start + text.length;
}

/* Drop and return an operator of LEVEL, or return 0.  */
static char
take_operator (struct phrase *phrase, enum level level)
{
  static const char *const operators[] = { "+-", "|&^", "*<>", "-~+" };
  for (const char *sign = operators[level]; *sign; sign++)
    {
      struct phrase rest = *phrase;
      bool doubled = *sign == '<' || *sign == '>';
      if (take_sign (&rest, *sign) && (!doubled || take_sign (&rest, *sign)))
        {
          *phrase = rest;
          return *sign;
        }
    }
  return 0;
}

static bool
apply (char sign, uint64_t *left, uint64_t right)
{
  switch (sign)
    {
    case '+':
      *left += right;
      return true;
    case '-':
      *left -= right;
      return true;
    case '|':
      *left |= right;
      return true;
    case '&':
      *left &= right;
      return true;
    case '^':
      *left ^= right;
      return true;
    case '*':
      *left *= right;
      return true;
    default:
      *left = sign == '<' ? *left << right % 64 : *left >> right % 64;
      return right < 64;
    }
}

/* NOLINTBEGIN(misc-no-recursion): the grammar is recursive.  */
static bool
take_value (struct phrase *phrase, enum level level, uint64_t *value)
{
  char sign;
  if (level != UNARY)
    {
      bool good = take_value (phrase, level + 1, value);
      for (uint64_t right; good && (sign = take_operator (phrase, level));)
        good = take_value (phrase, level + 1, &right)
               && apply (sign, value, right);
      return good;
    }

  if (take_sign (phrase, '('))
    return take_value (phrase, SUM, value) && take_sign (phrase, ')');
  if (!(sign = take_operator (phrase, UNARY)))
    return take_number (phrase, value);
  if (!take_value (phrase, UNARY, value))
    return false;
  *value = sign == '-' ? -*value : sign == '~' ? ~*value : *value;
  return true;
}
/* NOLINTEND(misc-no-recursion) */

bool
constant_p (struct phrase phrase, long long *value)
{
  uint64_t bits;
  if (phrase_length (phrase) > MOST_TOKENS || !take_value (&phrase, SUM, &bits)
      || phrase.at != phrase.end)
    return false;
  *value = (long long)bits;
  return true;
}
