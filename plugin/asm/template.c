/* From GCC's template to the text that the assembler will get.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "asm/template.h"

#include <stdlib.h>
#include <string.h>

#include "support/allocate.h"
#include "asm/syntax.h"

int
template_operand (const char *mark, const char **end)
{
  char *after;
  unsigned long number = strtoul (mark + 1 + letter_p (mark[1]), &after, 10);
  *end = after;
  return number < 1000 ? (int)number : 1000;
}

/* Expand the reference to an operand at PERCENT; return what follows it.  */
static const char *
expand_operand (const struct asm_source *source, const char *percent,
                FILE *out)
{
  const char *end;
  int number = template_operand (percent, &end);
  char modifier = (char)(letter_p (percent[1]) ? percent[1] : 0);
  if (number >= source->operand_count)
    {
      fputc (ALIEN_MARK, out);
      return percent + 1;
    }

  const struct asm_operand *operand = &source->operands[number];
  if (operand->kind == OPERAND_INTEGER && modifier == 'c')
    fprintf (out, "%lld", operand->value);
  else if (!source->syntax->print_operand (source, modifier, operand, out))
    fprintf (out, "%c%.*s", OPERAND_MARK, (int)(end - percent - 1),
             percent + 1);
  return end;
}

/* Expand what starts with the "%" at AT; return what follows it.  */
static const char *
expand_escape (const struct asm_source *source, const char *at, FILE *out)
{
  bool dialects = source->syntax->has_dialects;
  if (digit_p (at[1]) || (letter_p (at[1]) && digit_p (at[2])))
    return expand_operand (source, at, out);

  if (at[1] == '=')
    fputc (UNIQUE_MARK, out);
  else if (at[1] == '%' || (dialects && at[1] && strchr ("{|}", at[1])))
    fputc (at[1], out);
  /* "%v" picks the AVX form of an x86 mnemonic, which is as harmless.  */
  else if (!dialects || at[1] != 'v')
    {
      fputc (ALIEN_MARK, out);
      return at + 1;
    }
  return at + 2;
}

/* The first of STOPS at or after AT that is not escaped, or the end.  */
static const char *
skip_to (const char *at, const char *stops)
{
  while (*at && !strchr (stops, *at))
    at += at[0] == '%' && at[1] ? 2 : 1;
  return at;
}

char *
template_expand (const struct asm_source *source)
{
  bool dialects = source->is_template && source->syntax->has_dialects;
  bool choosing = false;
  struct text text;
  FILE *out = text_open (&text);

  for (const char *at = source->text; *at;)
    if (*at == '%' && source->is_template)
      at = expand_escape (source, at, out);
    else if (*at == '{' && dialects)
      {
        choosing = true;
        at = source->intel ? skip_to (at, "|}") : at;
        at += *at == '{' || *at == '|';
      }
    else if (choosing && (*at == '|' || *at == '}'))
      {
        choosing = false;
        at = skip_to (at, "}");
        at += *at == '}';
      }
    else
      {
        fputc (*at == OPERAND_MARK || *at == UNIQUE_MARK ? ALIEN_MARK : *at,
               out);
        at++;
      }
  return text_close (&text);
}

void
template_quote (struct span text, char *quote, size_t size)
{
  static const char ellipsis[] = "...";
  size_t length = 0, i = 0;
  for (; i < text.length && length + 2 + sizeof ellipsis <= size; i++)
    {
      unsigned char c = (unsigned char)text.start[i];
      quote[length++] = (char)(c <= ALIEN_MARK ? '%' : c < ' ' ? ' ' : c);
      if (c == UNIQUE_MARK)
        quote[length++] = '=';
    }
  snprintf (quote + length, size - length, "%s",
            i < text.length ? ellipsis : "");
}
