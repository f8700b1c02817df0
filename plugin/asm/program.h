/* An asm as steps and labels, and the walk along its paths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_PROGRAM_H
#define FPENFORCE_ASM_PROGRAM_H

#include "asm/syntax.h"

/* Steps and labels go by their index, and 0 is none.  */

/* Where the assembler puts what follows: a section or its subsection.  */
struct stream
{
  size_t last_step;
  bool has_code;
};

enum step_kind
{
  STEP_LABEL,
  STEP_INSTRUCTION,
  STEP_DATA /* Judged as code only if it can be reached.  */
};

struct step
{
  enum step_kind kind;
  struct span text;
  struct action action;
  struct stream *stream;
  size_t next;
  size_t label; /* That it is, or goes to.  */
  bool goes_to_c_label;
  bool uses_local;
  unsigned block; /* The conditional or repeat that it is in, or 0.  */
};

struct label
{
  size_t step;
  bool address_taken; /* As by an exception table, which may lead here.  */
  bool exported;
};

struct program
{
  const struct asm_source *source;
  struct stream own; /* The function's.  Step 1 is its start.  */
  struct step *steps;
  size_t step_count, step_room;
  struct label *labels;
  size_t label_count, label_room;
  struct asm_traits traits;
};

void program_start (struct program *, const struct asm_source *);

/* Append STEP to its stream; return its index.  */
size_t program_add_step (struct program *, struct step);
size_t program_add_label (struct program *);

/* Keep OBJECTION to the statement TEXT, unless there is one already.  */
void program_object (struct program *, struct span text,
                     const char *objection);

/* Follow every path, free the program and return what was found.  */
struct asm_traits program_finish (struct program *);

#endif
