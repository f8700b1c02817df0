/* The labels that an asm defines and uses.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/parser.h"

#include <string.h>

#include "asm/template.h"

/* A numbered label may be defined again and again.  */
struct label_name
{
  size_t latest;   /* What "1b", or a name, means.  */
  size_t upcoming; /* What "1f" means.  */
};

/* This lasts for the whole unit.  */
static struct names callees;

void
asm_note_callee (const char *name)
{
  names_get (&callees, (struct span){ name, strlen (name) }, 0);
}

void
forget_callees (void)
{
  names_clear (&callees);
}

static bool
numbered_p (struct span word)
{
  for (size_t i = 0; i < word.length; i++)
    if (!digit_p (word.start[i]) && word.start[i] != UNIQUE_MARK)
      return false;
  return word.length > 0;
}

static struct label_name *
label_name (struct parser *parser, struct span word)
{
  while (word.length > 1 && *word.start == '0' && digit_p (word.start[1]))
    word = (struct span){ word.start + 1, word.length - 1 };
  return names_get (&parser->labels, word, sizeof (struct label_name));
}

size_t
label_named (struct parser *parser, struct span word)
{
  if (numbered_p (word))
    return 0;
  struct span number = { word.start, word.length - 1 };
  char direction = word.start[number.length];
  bool numbered
      = numbered_p (number) && (direction == 'b' || direction == 'f');

  struct label_name *name = label_name (parser, numbered ? number : word);
  size_t *label
      = numbered && direction == 'f' ? &name->upcoming : &name->latest;
  if (!*label)
    *label = program_add_label (&parser->program);
  return *label;
}

bool
read_label (struct parser *parser, struct phrase statement)
{
  const struct token *word = statement.at++;
  if (word->kind != TOKEN_WORD || !take_sign (&statement, ':'))
    return false;

  struct program *program = &parser->program;
  size_t label;
  if (numbered_p (word->text))
    {
      struct label_name *name = label_name (parser, word->text);
      label = name->upcoming ? name->upcoming : program_add_label (program);
      *name = (struct label_name){ .latest = label };
    }
  else
    label = label_named (parser, word->text);

  /* Two branches of a conditional may each define it.  */
  if (program->labels[label].step)
    parser_object (parser, NOT_UNDERSTOOD);
  size_t step
      = emit_step (parser, (struct step){ .kind = STEP_LABEL,
                                          .text = parser->statement,
                                          .action.number.kind = NUMBER_KEPT,
                                          .label = label });
  program->labels[label].step = step;
  program->labels[label].exported |= names_find (&callees, word->text) != NULL;
  return true;
}

void
take_addresses (struct parser *parser, struct phrase phrase)
{
  for (; phrase.at < phrase.end; phrase.at++)
    if (phrase.at->kind == TOKEN_WORD)
      {
        size_t label = label_named (parser, phrase.at->text);
        parser->program.labels[label].address_taken |= label != 0;
      }
}
