/* Statements that change what other statements mean: conditionals, repeats,
   macros and aliases.

   None of them is expanded.  A conditional or a repeat is read once, as code
   that may run any number of times.  A macro may be used if its body was seen
   to emit only data, and only into other sections.

   Nor are parameters filled in.  The assembler finds one after a backslash or
   an ampersand, and under .altmacro, which any asm may have left on, by its
   bare name.  So wherever such a name stands, any text could.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/parser.h"

#include <string.h>

struct macro
{
  enum
  {
    MACRO_OPAQUE,
    MACRO_TABLE_ENTRY, /* Emits data into the section that it is used in.  */
    MACRO_SILENT       /* Chooses its own sections.  */
  } kind;
};

/* These last for the whole unit.  */
static struct names macros = { .ignore_case = true };
static struct names aliases = { .ignore_case = true };

/* How the names start that were defined with a parameter in them.  */
static struct names name_starts = { .ignore_case = true };

void
asm_forget_unit (void)
{
  names_clear (&macros);
  names_clear (&aliases);
  names_clear (&name_starts);
  forget_callees ();
}

/* Whether WORD may have been defined under a name with a parameter in it.  */
static bool
made_up_name_p (struct span word)
{
  for (size_t i = 0; name_starts.table && i <= word.length; i++)
    if (names_find (&name_starts, (struct span){ word.start, i }))
      return true;
  return false;
}

bool
alias_p (struct span word)
{
  return names_find (&aliases, word) || made_up_name_p (word);
}

/* A name may follow digits.  "\@" is only ever a number.  */
static bool
parameter_p (const struct parser *parser, struct span word)
{
  for (size_t i = 0; i < word.length; i++)
    if (word.start[i] == '\\' && word.start[i + 1] != '@')
      return true;
  while (word.length > 0 && digit_p (*word.start))
    word = (struct span){ word.start + 1, word.length - 1 };
  return parser->block_count > 0 && names_find (&parser->parameters, word);
}

bool
substituted_p (const struct parser *parser, struct phrase phrase)
{
  for (; phrase.at < phrase.end; phrase.at++)
    if (phrase.at->kind == TOKEN_WORD && parameter_p (parser, phrase.at->text))
      return true;
  return false;
}

static void
add_parameters (struct parser *parser, struct phrase names)
{
  for (; names.at < names.end; names.at++)
    if (*names.at->text.start == '.')
      parser_object (parser, NOT_UNDERSTOOD);
    else if (names.at->kind == TOKEN_WORD)
      names_get (&parser->parameters, names.at->text, 0);
}

/* NAME is being defined.  */
static void
note_made_up_name (const struct parser *parser, struct span name)
{
  const char *backslash = memchr (name.start, '\\', name.length);
  size_t certain = backslash ? (size_t)(backslash - name.start) : 0;
  if (parameter_p (parser, name))
    names_get (&name_starts, (struct span){ name.start, certain }, 0);
}

static struct block *
open_block (struct parser *parser)
{
  if (parser->block_count == DEEPEST_NESTING)
    {
      parser_object (parser, NOT_UNDERSTOOD);
      parser->block_count--;
    }
  struct block *block = &parser->blocks[parser->block_count++];
  *block = (struct block){ .id = ++parser->last_block_id,
                           .places = parser->places,
                           .saved_count = parser->saved_count,
                           .first_step = parser->program.step_count };
  return block;
}

/* From here on, NAME may mean anything.  */
static struct macro *
forget_macro (struct span name)
{
  struct macro *macro = names_get (&macros, name, sizeof *macro);
  macro->kind = MACRO_OPAQUE;
  return macro;
}

static void
open_macro (struct parser *parser, struct phrase header)
{
  struct span name = header.at++->text;
  note_made_up_name (parser, name);
  add_parameters (parser, header);
  struct block *block = open_block (parser);
  block->macro = forget_macro (name);
  struct places outside = block->places;
  enter_scratch_section (parser, parser->statement);
  block->places = (struct places){ parser->places.current, outside.current };
}

static void
close_macro (struct parser *parser, const struct block *block)
{
  const struct program *program = &parser->program;
  bool opaque = program->traits.objection || parser->block_count > 0;
  for (size_t i = block->first_step; i < program->step_count && !opaque; i++)
    opaque = program->steps[i].stream == &program->own
             || program->steps[i].stream->has_code;
  if (!opaque)
    block->macro->kind = current_stream (parser)->last_step ? MACRO_TABLE_ENTRY
                                                            : MACRO_SILENT;
  parser->places.current = block->places.previous;
}

/* Whichever way a block goes, what follows it must be in one section.  */
static void
close_block (struct parser *parser, bool of_macro)
{
  const struct block *block = parser->block_count > 0
                                  ? &parser->blocks[--parser->block_count]
                                  : NULL;
  if (!block || !same_place_p (block->places.current, parser->places.current)
      || block->saved_count != parser->saved_count
      || of_macro != (block->macro != NULL))
    parser_object (parser, LEFT_OPEN);
  else if (of_macro)
    close_macro (parser, block);
}

static void
use_macro (struct parser *parser, const struct macro *macro,
           struct phrase arguments)
{
  if (macro->kind == MACRO_OPAQUE)
    parser_object (parser, IS_MACRO);
  take_addresses (parser, arguments);
  if (macro->kind == MACRO_TABLE_ENTRY)
    emit_step (parser, (struct step){ .kind = STEP_DATA,
                                      .text = parser->statement,
                                      .action.objection = IS_MACRO });
}

/* NAME is given VALUE, which could be a register, or a place in the code.  */
static void
define_symbol (struct parser *parser, struct span name, struct phrase value)
{
  const struct asm_source *source = parser->mode.source;
  size_t words = 0, symbols = 0;
  bool alias = false;
  note_made_up_name (parser, name);
  take_addresses (parser, value);
  for (; value.at < value.end; value.at++)
    if (value.at->kind == TOKEN_WORD)
      {
        struct span word = value.at->text;
        words++;
        symbols += !digit_p (*word.start);
        alias |= alias_p (word) || parameter_p (parser, word)
                 || source->syntax->frame_register_p (source, word);
      }
  if (alias || (words == 1 && symbols == 1))
    names_get (&aliases, name, 0);
}

bool
read_definition (struct parser *parser, struct phrase statement)
{
  struct span first = statement.at->text;
  struct phrase rest = { statement.at + 1, statement.end };
  const struct macro *macro = names_find (&macros, first);

  /* A quoted argument could bring in statements of its own.  */
  if (parameter_p (parser, first) || made_up_name_p (first)
      || ((macro || word_in_p (first, ".macro .irp .irpc"))
          && memchr (parser->statement.start, ';', parser->statement.length)))
    parser_object (parser, IS_MACRO);

  if (take_sign (&rest, '=') || take_word (&rest, ".req"))
    define_symbol (parser, first, rest);
  else if (macro)
    use_macro (parser, macro, rest);
  else if (word_in_p (first, ".set .equ .equiv .eqv") && rest.at < rest.end)
    {
      first = take_item (&rest).at->text;
      define_symbol (parser, first, rest);
    }
  else if (word_in_p (first, ".macro") && rest.at < rest.end)
    open_macro (parser, rest);
  else if (word_in_p (first, ".purgem") && rest.at < rest.end)
    forget_macro (rest.at->text);
  else if (word_in_p (first, ".if{,b,c,def,eq,eqs,ge,gt,le,lt,nb,nc,ndef,ne} "
                             ".if{nes,notdef} .rept"))
    open_block (parser);
  else if (word_in_p (first, ".irp .irpc") && rest.at < rest.end)
    {
      add_parameters (parser, (struct phrase){ rest.at, rest.at + 1 });
      open_block (parser);
    }
  else if (word_in_p (first, ".else .elseif"))
    {
      close_block (parser, false);
      open_block (parser);
    }
  else if (word_in_p (first, ".endif .endr .endm"))
    close_block (parser, word_in_p (first, ".endm"));
  else
    return false;

  /* To move the location counter is to emit bytes.  */
  if (word_in_p (first, "."))
    parser_object (parser, NOT_UNDERSTOOD);
  return true;
}
