/* The reader's state, which the files that read statements share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_PARSER_H
#define FPENFORCE_ASM_PARSER_H

#include "asm/names.h"
#include "asm/program.h"

/* The function's own section has a null one.  */
struct section;

struct place
{
  struct section *section;
  bool in_subsection;
  bool known; /* No ".previous" leads anywhere until a section is named.  */
};

struct places
{
  struct place current, previous;
};

/* A conditional, a repeat or the body of a macro.  */
struct block
{
  unsigned id;
  struct places places; /* At its start.  */
  size_t saved_count;

  struct macro *macro; /* That it defines, or null.  */
  size_t first_step;
};

enum
{
  DEEPEST_NESTING = 32
};

struct parser
{
  struct program program;
  struct asm_mode mode;
  struct span statement; /* The one being read.  */

  struct names labels;

  struct names sections;
  struct stream own_subsection;
  struct places places, saved[DEEPEST_NESTING];
  size_t saved_count;

  struct block blocks[DEEPEST_NESTING];
  size_t block_count;
  unsigned last_block_id;
  struct names parameters; /* Of every macro and .irp so far.  */

  /* Consecutive data, which may spell instructions.  */
  uint8_t *bytes;
  size_t byte_count, byte_room;
  struct span bytes_text;
  size_t awaited_label; /* The next statement has to define it.  */
};

static inline void
parser_object (struct parser *parser, const char *objection)
{
  program_object (&parser->program, parser->statement, objection);
}

/* sections.c  */

/* Where the next statement goes.  */
struct stream *current_stream (struct parser *);
bool same_place_p (struct place, struct place);

/* Go to a section that no text can name, to try out the body of a macro.  */
void enter_scratch_section (struct parser *, struct span macro);

/* Append STEP to the current stream; return its index.  */
size_t emit_step (struct parser *, struct step);

/* Each read_ function returns false if STATEMENT is not of its kind.  */
bool read_section_directive (struct parser *, struct phrase statement);

/* labels.c  */

bool read_label (struct parser *, struct phrase statement);
void forget_callees (void);

/* The label that WORD names here, such as "again" or "1f".  */
size_t label_named (struct parser *, struct span word);

/* Note that PHRASE may hand on the address of each label in it.  */
void take_addresses (struct parser *, struct phrase);

/* data.c  */

bool read_data (struct parser *, struct phrase statement);

/* Turn the data that was gathered into steps.  */
void flush_data (struct parser *);

/* definitions.c  */

/* Conditionals, repeats, macros and their uses, aliases and equates.  */
bool read_definition (struct parser *, struct phrase statement);
bool alias_p (struct span word);

/* Whether the assembler may put other text in the place of some of PHRASE.  */
bool substituted_p (const struct parser *, struct phrase);

#endif
