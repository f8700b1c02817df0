/* The calls whose stack must stay as aligned as GCC alone has it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ALIGNMENT_H
#define FPENFORCE_ALIGNMENT_H

#include "plan/finding.h"

/* An alignment is how far the stack pointer is above the one on entry, modulo
   the boundary that calls want; or it is one of these.  */
enum
{
  UNSEEN = -1,
  VARIABLE = -2, /* As after alloca, or in a realigned frame.  */
  AMBIGUOUS = -3 /* Copies of one asm have different ones.  */
};

struct aligned_calls
{
  struct call
  {
    const void *site;
    int alignment;
  } list[64];
  unsigned count;
  finding obstacle; /* What to say if their alignment cannot be kept.  */

  call *find (const void *site);
};

/* What stands for INSN, and for any copy of it, if it is such a call.  */
const void *call_site (rtx_insn *insn);

/* List those of the current function, each as UNSEEN.  */
aligned_calls find_aligned_calls ();

#endif
