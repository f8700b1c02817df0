/* Whether a call chain is whole, and if not, what cut it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_STACKS_H
#define FPENFORCE_STACKS_STACKS_H

#include "stacks/sites.h"

enum stack_kind
{
  STACK_WHOLE,    /* It reaches main, or the start of its thread.  */
  STACK_GAPPED,   /* It does, but code without frame pointers lost a caller. */
  STACK_CUT,      /* By code without frame pointers.  */
  STACK_TOO_DEEP, /* Sound as far as the kernel's limit let it go.  */
  STACK_UNKNOWN,  /* Code in it could not be read.  */
  STACK_SIGNAL,   /* It lacks the function that a signal interrupted.  */
  STACK_KINDS
};

/* A function, or a whole file, and the stacks that it cut or left a gap in. */
struct cutter
{
  const struct image *image;
  const struct function *function; /* Null for a file.  */
  /* The cutter left no trace in the chains, but called this code.  */
  bool is_unseen_caller;
  struct load load;
};

typedef VECTOR (struct cutter) cutter_list;

struct stacks
{
  struct sites *sites; /* The user sets this, and zeroes the rest.  */
  struct load by_kind[STACK_KINDS];
  /* Worst first, after stacks_rank: what cut stacks, and what left gaps.  */
  cutter_list functions, files, gaps;
  /* In the last stack, if it was gapped: what lost the first caller, and the
     entry after that.  */
  struct site before_gap, after_gap;
  struct stack_notes *notes;
};

/* Judge the user chain of SAMPLE, which must not be empty, and count its
   load.  */
enum stack_kind stacks_add (struct stacks *stacks, struct view view,
                            const struct sample *sample);
void stacks_rank (struct stacks *stacks);
/* Here the whole ones include the gapped, and the unknown ones those of a
   signal.  */
struct load stacks_of_kind (const struct stacks *stacks, enum stack_kind kind);
void stacks_release (struct stacks *stacks);

/* Has the kernel stopped the chain of SAMPLE for its length?  */
bool is_at_depth_limit (const struct sample *sample);

#endif
