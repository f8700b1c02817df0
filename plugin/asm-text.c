/* What the text of an inline asm gives away.

   This is a reading by words, not an assembler.  It errs towards finding a
   dependence: that costs a repair, where a miss would miscompile.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "asm-text.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

/* CFI that counts from the stack pointer, which a frame stops being the
   base of.  */
static const char stack_cfi[] = ".cfi_adjust_cfa_offset .cfi_def_cfa* "
                                ".cfi_offset .cfi_rel_offset .cfi_escape";

struct word
{
  const char *start;
  size_t length; /* 0 at the end of a statement.  */
};

struct reader
{
  const struct asm_syntax *syntax;
  const char *text;
  const char *next;
  int pushes, pops, calls;
  struct asm_traits traits;
};

static bool
word_char_p (char c)
{
  return isalnum ((unsigned char)c) || c == '_' || c == '.' || c == '%'
         || (unsigned char)c >= 0x80;
}

/* Whether WORD, less any leading "%", matches one of the globs in LIST.  */
static bool
word_in_p (struct word word, const char *list)
{
  char name[32], glob[32];
  size_t marks = strspn (word.start, "%");
  if (word.length - marks >= sizeof name)
    return false;
  *(char *)mempcpy (name, word.start + marks, word.length - marks) = '\0';

  while (*(list += strspn (list, " ")))
    {
      size_t length = strcspn (list, " ");
      *(char *)mempcpy (glob, list, length) = '\0';
      if (fnmatch (glob, name, FNM_CASEFOLD) == 0)
        return true;
      list += length;
    }
  return false;
}

/* Step over the comment, string or single character at AT.  */
static const char *
skip_filler (const char *at, const char *comment)
{
  if (strncmp (at, comment, strlen (comment)) == 0)
    return at + strcspn (at, "\n");
  if (strncmp (at, "/*", 2) == 0 && strstr (at + 2, "*/"))
    return strstr (at + 2, "*/") + 2;
  if (*at == '"')
    {
      const char *end = at + 1;
      while (*end && *end != '\n' && *end != '"')
        end += end[0] == '\\' && end[1] ? 2 : 1;
      if (*end == '"')
        return end + 1;
    }
  return at + 1;
}

static struct word
next_word (struct reader *reader)
{
  const char *at = reader->next;
  while (*at && *at != '\n' && *at != ';' && !word_char_p (*at))
    at = skip_filler (at, reader->syntax->comment);

  struct word word = { at, 0 };
  /* "%=" is GCC's number for this asm, and makes labels unique.  */
  while (word_char_p (*at))
    at += strncmp (at, "%=", 2) == 0 ? 2 : 1;
  word.length = (size_t)(at - word.start);
  reader->next = at;
  return word;
}

static struct word
next_mnemonic (struct reader *reader)
{
  struct word word;
  do
    word = next_word (reader);
  while (
      word.length
      && (*reader->next == ':' || word_in_p (word, reader->syntax->prefixes)));
  return word;
}

/* Whether a jump to TARGET stays in the function: to a numbered label, an
   offset, a label of asm goto, or a label that this asm defines.  */
static bool
local_target_p (const struct reader *reader, struct word target)
{
  if (isdigit ((unsigned char)*target.start)
      || strncmp (target.start, "%l", 2) == 0 || word_in_p (target, "."))
    return true;

  const char *end = reader->text + strlen (reader->text);
  for (const char *at = reader->text;
       (at = memmem (at, (size_t)(end - at), target.start, target.length));
       at++)
    if (at[target.length] == ':'
        && (at == reader->text || !word_char_p (at[-1])))
      return true;
  return false;
}

/* Read the operands of MNEMONIC; return whether it depends on the frame.  */
static bool
read_instruction (struct reader *reader, struct word mnemonic)
{
  const struct asm_syntax *syntax = reader->syntax;
  bool depends = word_in_p (mnemonic, syntax->returns);

  struct word last = mnemonic;
  for (struct word word; (word = next_word (reader)).length; last = word)
    depends |= word_in_p (word, syntax->registers);

  reader->pushes += word_in_p (mnemonic, syntax->pushes);
  reader->pops += word_in_p (mnemonic, syntax->pops);
  reader->calls += word_in_p (mnemonic, syntax->calls);

  /* A call may push what a pop takes: "call 1f; 1: pop %0".  */
  return depends || reader->pops > reader->pushes + reader->calls
         || (word_in_p (mnemonic, syntax->jumps)
             && !local_target_p (reader, last));
}

/* Likewise for a directive.  One of data may spell a return in hex.  */
static bool
read_directive (struct reader *reader, struct word directive)
{
  struct word first = next_word (reader);
  size_t count = first.length != 0;
  while (next_word (reader).length)
    count++;

  return word_in_p (directive, stack_cfi)
         || (count == 1 && word_in_p (first, reader->syntax->returns));
}

struct asm_traits
read_asm_text (const char *text, const struct asm_syntax *syntax)
{
  struct reader reader = { .syntax = syntax, .text = text, .next = text };
  do
    {
      struct word first = next_mnemonic (&reader);
      if (first.length == 0)
        continue;
      reader.traits.has_code = true;
      if (*first.start == '.' && !word_in_p (first, ".insn"))
        reader.traits.depends_on_frame |= read_directive (&reader, first);
      else
        reader.traits.depends_on_frame |= read_instruction (&reader, first);
    }
  while (*reader.next++);

  /* What is pushed before a call may be there to align the stack.  */
  reader.traits.depends_on_frame
      |= reader.pushes > reader.pops || (reader.pushes && reader.calls);
  reader.traits.writes_below_stack = reader.pushes || reader.calls;
  return reader.traits;
}
