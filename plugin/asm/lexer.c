/* Cutting assembly text into statements and tokens, as GNU as does.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "asm/lexer.h"

#include <string.h>

#include "support/allocate.h"
#include "asm/syntax.h"
#include "asm/template.h"

static bool
word_start_p (char c)
{
  return letter_p (c) || digit_p (c) || c == '_' || c == '.' || c == '\\'
         || c == OPERAND_MARK || c == UNIQUE_MARK || (unsigned char)c >= 0x80;
}

static const char *
end_of_word (const char *at)
{
  while (word_start_p (*at) || *at == '$')
    at += at[0] == '\\' && at[1] == '@' ? 2 : 1;
  return at;
}

/* Step over one character of a string or constant, escaped or not.  Return
   null at the end of the line.  */
static const char *
skip_character (const char *at)
{
  at += *at == '\\';
  return *at && *at != '\n' ? at + 1 : NULL;
}

static struct token
read_token (const char *start)
{
  enum token_kind kind = TOKEN_SIGN;
  const char *end = start + 1;
  if (word_start_p (*start))
    {
      kind = TOKEN_WORD;
      end = end_of_word (start);
    }
  else if (*start == '"')
    {
      kind = TOKEN_STRING;
      while (end && *end != '"')
        end = skip_character (end);
    }
  else if (*start == '\'')
    {
      /* The closing quote is optional.  */
      kind = TOKEN_CHARACTER;
      end = *end == OPERAND_MARK ? NULL : skip_character (end);
    }

  if (!end || (unsigned char)*start == ALIEN_MARK)
    return (struct token){ TOKEN_DOUBTFUL,
                           { start, 1 + strcspn (start + 1, "\n") } };
  end += (kind == TOKEN_STRING || kind == TOKEN_CHARACTER) && *end == *start;
  return (struct token){ kind, { start, (size_t)(end - start) } };
}

static void
add_token (struct lexer *lexer, struct token token)
{
  if (lexer->count == lexer->room)
    lexer->tokens = grow (lexer->tokens, &lexer->room, sizeof token);
  lexer->tokens[lexer->count++] = token;
  lexer->next = token.text.start + token.text.length;
}

static void
add_doubt (struct lexer *lexer, size_t length)
{
  add_token (lexer, (struct token){ TOKEN_DOUBTFUL, { lexer->next, length } });
}

static bool
starts_with_p (const char *text, const char *start)
{
  return strncmp (text, start, strlen (start)) == 0;
}

/* The assembler drops some blanks, so the words on either side of a comment
   may run together.  */
static void
skip_block_comment (struct lexer *lexer)
{
  const char *at = lexer->next + 2;
  while (*at && !starts_with_p (at, "*/"))
    at++;
  bool between_words = *at && lexer->count > 0
                       && lexer->tokens[lexer->count - 1].kind == TOKEN_WORD
                       && word_start_p (at[2 + strspn (at + 2, " \t")]);
  if (!*at || between_words)
    add_doubt (lexer, (size_t)(at - lexer->next));
  lexer->next = *at ? at + 2 : at;
}

/* After a line marker, as in '# 1 "f"; ret', the assembler reads on.  */
static void
skip_line_comment (struct lexer *lexer)
{
  const char *at = lexer->next;
  size_t length = strcspn (at, "\n");
  if (lexer->count == 0 && *at == '#'
      && digit_p (at[1 + strspn (at + 1, " \t")]) && memchr (at, '"', length)
      && memchr (at, ';', length))
    add_doubt (lexer, length);
  lexer->next = at + length;
}

struct phrase
lexer_statement (struct lexer *lexer)
{
  const struct asm_syntax *syntax = lexer->syntax;
  bool at_start = true;
  lexer->count = 0;
  while (*(lexer->next += strspn (lexer->next, " \t\r")))
    {
      const char *at = lexer->next;
      if (*at == '\n' || *at == ';')
        {
          if (lexer->count > 0)
            break;
          lexer->next++;
          at_start = true;
          continue;
        }

      if (starts_with_p (at, "/*"))
        skip_block_comment (lexer);
      else if (starts_with_p (at, syntax->comment)
               || (at_start && *at == syntax->comment_at_start))
        skip_line_comment (lexer);
      else
        add_token (lexer, read_token (at));
      at_start = false;
      if (*at == ':' && lexer->count == 2)
        break;
    }
  return (struct phrase){ lexer->tokens, lexer->tokens
                                             ? lexer->tokens + lexer->count
                                             : NULL };
}

struct span
phrase_text (struct phrase phrase)
{
  if (phrase.at == phrase.end)
    return (struct span){ "", 0 };
  struct span first = phrase.at->text, last = phrase.end[-1].text;
  return (struct span){ first.start,
                        (size_t)(last.start - first.start) + last.length };
}

bool
take_word (struct phrase *phrase, const char *patterns)
{
  bool found = phrase->at < phrase->end && phrase->at->kind == TOKEN_WORD
               && word_in_p (phrase->at->text, patterns);
  phrase->at += found;
  return found;
}

bool
take_sign (struct phrase *phrase, char sign)
{
  bool found = phrase->at < phrase->end && phrase->at->kind == TOKEN_SIGN
               && *phrase->at->text.start == sign;
  phrase->at += found;
  return found;
}

struct phrase
take_item (struct phrase *phrase)
{
  struct phrase item = { phrase->at, phrase->at };
  for (int depth = 0; phrase->at < phrase->end; item.end = ++phrase->at)
    {
      if (depth == 0 && take_sign (phrase, ','))
        break;
      char c = *phrase->at->text.start;
      depth += (c == '(' || c == '[' || c == '{')
               - (c == ')' || c == ']' || c == '}');
    }
  return item;
}

bool
phrase_in_p (struct phrase phrase, const char *patterns)
{
  return phrase_length (phrase) == 1 && take_word (&phrase, patterns);
}

int
phrase_operand (struct phrase phrase)
{
  struct span text = phrase_text (phrase);
  if (*text.start != OPERAND_MARK)
    return -1;
  const char *end;
  int number = template_operand (text.start, &end);
  return end == text.start + text.length ? number : -1;
}
