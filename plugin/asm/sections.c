/* Following an asm from section to section.

   What is put in another section is not on the function's path, unless a jump
   or a table leads there.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/parser.h"

#include <string.h>

struct section
{
  struct stream streams[2]; /* The second is for all its subsections.  */
};

struct stream *
current_stream (struct parser *parser)
{
  struct place place = parser->places.current;
  if (place.section)
    return &place.section->streams[place.in_subsection];
  return place.in_subsection ? &parser->own_subsection : &parser->program.own;
}

bool
same_place_p (struct place a, struct place b)
{
  return a.section == b.section && a.in_subsection == b.in_subsection;
}

size_t
emit_step (struct parser *parser, struct step step)
{
  step.stream = current_stream (parser);
  if (parser->block_count > 0)
    step.block = parser->blocks[parser->block_count - 1].id;
  if (step.kind == STEP_INSTRUCTION
      || (step.kind == STEP_DATA && !parser->places.current.section))
    step.stream->has_code = true;
  return program_add_step (&parser->program, step);
}

static void
go_to (struct parser *parser, struct section *section, bool in_subsection)
{
  parser->places.previous = parser->places.current;
  parser->places.previous.known = true;
  parser->places.current = (struct place){ section, in_subsection, true };
}

static struct section *
section_named (struct parser *parser, struct span name)
{
  return names_get (&parser->sections, name, sizeof (struct section));
}

void
enter_scratch_section (struct parser *parser, struct span macro)
{
  go_to (parser, section_named (parser, macro), false);
}

/* GCC has not yet said which of these each part of the function goes to.  */
static bool
own_section_p (const struct asm_source *source, struct span name)
{
  return word_in_p (name, ".text .text.{hot,exit,startup} .text.unlikely*")
         || (source->section && strlen (source->section) == name.length
             && memcmp (source->section, name.start, name.length) == 0);
}

/* Whether NUMBER, which may be empty, names a subsection other than 0.  */
static bool
subsection_p (struct parser *parser, struct phrase number)
{
  long long value = 0;
  if (phrase_length (number) > 0 && !constant_p (number, &value))
    parser_object (parser, NOT_UNDERSTOOD);
  return value != 0;
}

/* ARGUMENTS are NAME [, SUBSECTION] [, "FLAGS" ...].  */
static void
enter_section (struct parser *parser, struct phrase arguments)
{
  struct span name = phrase_text (take_item (&arguments));
  bool quoted = name.length >= 2 && *name.start == '"';
  if (quoted)
    name = (struct span){ name.start + 1, name.length - 2 };
  if (name.length == 0 || memchr (name.start, '\\', name.length)
      || (quoted && parser->block_count > 0 && parser->parameters.table))
    parser_object (parser, NOT_UNDERSTOOD);

  struct span flags = { "", 0 };
  bool in_subsection = false;
  if (phrase_length (arguments) > 0 && arguments.at->kind != TOKEN_STRING)
    in_subsection = subsection_p (parser, take_item (&arguments));
  if (phrase_length (arguments) > 0)
    flags = arguments.at->text;

  bool own = own_section_p (parser->mode.source, name);
  go_to (parser, own ? NULL : section_named (parser, name), in_subsection);
  if (!own
      && (memchr (flags.start, 'x', flags.length)
          || word_in_p (name, ".text.* .init .fini")))
    current_stream (parser)->has_code = true;
}

bool
read_section_directive (struct parser *parser, struct phrase statement)
{
  struct places *places = &parser->places;
  struct span name = statement.at->text;
  bool possible = true;
  if (take_word (&statement, ".section"))
    enter_section (parser, statement);
  else if (take_word (&statement, ".pushsection"))
    {
      if ((possible = parser->saved_count < DEEPEST_NESTING))
        parser->saved[parser->saved_count++] = *places;
      enter_section (parser, statement);
    }
  else if (take_word (&statement, ".popsection"))
    {
      if ((possible = parser->saved_count > 0))
        *places = parser->saved[--parser->saved_count];
    }
  else if (take_word (&statement, ".previous"))
    {
      if ((possible = places->previous.known))
        go_to (parser, places->previous.section,
               places->previous.in_subsection);
    }
  else if (take_word (&statement, ".subsection"))
    go_to (parser, places->current.section, subsection_p (parser, statement));
  else if (take_word (&statement, ".text"))
    go_to (parser, NULL, subsection_p (parser, statement));
  else if (take_word (&statement, ".data .bss"))
    go_to (parser, section_named (parser, name), false);
  else
    return false;

  if (!possible)
    parser_object (parser, LEFT_OPEN);
  return true;
}
