/* Whether a call chain is whole, and if not, what cut it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_STACKS_H
#define FPENFORCE_PERF_STACKS_H

#include "perf/images.h"

enum stack_kind
{
  STACK_WHOLE,    /* It reaches main, or the start of its thread.  */
  STACK_GAPPED,   /* It does, but code without frame pointers lost a caller. */
  STACK_CUT,      /* By code without frame pointers.  */
  STACK_TOO_DEEP, /* Sound as far as the kernel's limit let it go.  */
  STACK_UNKNOWN,  /* It ends in code that could not be read.  */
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
  struct images *images; /* The user sets this, and zeroes the rest.  */
  struct load by_kind[STACK_KINDS];
  /* Worst first, after stacks_rank: what cut stacks, and what left gaps.  */
  cutter_list functions, files, gaps;
  struct stack_notes *notes;
};

/* Judge the user chain of SAMPLE, which must not be empty, and count its
   load.  If SOUND is not null, set it to the number of leading entries that
   are real code addresses of the stack; what follows them is noise.  */
enum stack_kind stacks_add (struct stacks *stacks, const struct sample *sample,
                            size_t *sound);
void stacks_rank (struct stacks *stacks);
/* Those that reach their start, with or without a gap.  */
struct load stacks_whole (const struct stacks *stacks);
void stacks_release (struct stacks *stacks);

#endif
