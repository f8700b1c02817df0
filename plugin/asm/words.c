/* Matching a word against a list of patterns.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/words.h"

#include <string.h>

/* No pattern is meant for more, and this bounds the backtracking.  */
enum
{
  LONGEST_WORD = 40
};

/* NOLINTBEGIN(misc-no-recursion): as deep as the pattern has choices.  */
static bool
matches_p (const char *pattern, const char *word, const char *end)
{
  for (;; pattern++)
    switch (*pattern)
      {
      case '\0':
      case ' ':
        return word == end;
      case '*':
        while (!matches_p (pattern + 1, word, end))
          if (word++ == end)
            return false;
        return true;
      case '{':
        for (; *pattern != '}'; pattern += strcspn (pattern, ",}"))
          if (matches_p (++pattern, word, end))
            return true;
        return false;
      case ',':
        pattern = strchr (pattern, '}');
        break;
      case '}':
        break;
      default:
        if (word == end || *pattern != ascii_lower (*word++))
          return false;
      }
}
/* NOLINTEND(misc-no-recursion) */

bool
word_in_p (struct span word, const char *patterns)
{
  if (word.length == 0 || word.length > LONGEST_WORD)
    return false;
  for (const char *at = patterns; at; at = strchr (at, ' '))
    {
      at += *at == ' ';
      if (matches_p (at, word.start, word.start + word.length))
        return true;
    }
  return false;
}
