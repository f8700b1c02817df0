/* Carry the state of the frame along every direct path of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_TRACER_H
#define FPENFORCE_ANALYSIS_TRACER_H

#include "analysis/expect.h"

struct edge
{
  struct insn *to;
  struct machine machine;
};

/* A state in which control may leave for a place unknown.  */
struct departure
{
  int weight; /* How likely it is to lead to unreached code; 0 if none.  */
  struct insn *insn;
  struct machine machine;
};

struct tracer
{
  struct body *body;
  const struct arch *arch;
  struct label *labels;
  VECTOR (uint32_t) queue;          /* Instructions with a changed label.  */
  VECTOR (struct edge) after_calls; /* Not yet followed from NEXT_CALL on.  */
  size_t next_call;

  /* By a call or a jump, with the stack as the caller left it or not.  */
  struct departure flat, deep;
  /* The same with no such sign: a NOP may be patched into a jump, and a fault
     may be resumed elsewhere.  */
  struct departure flat_nop, inside;
  bool is_unbalanced; /* It returns with something left on the stack.  */
  bool returns_in_frame;
};

void tracer_start (struct tracer *tracer, struct body *body);
void tracer_release (struct tracer *tracer);

/* Bring MACHINE to INSN, and from there to all that can be reached.  */
void tracer_follow (struct tracer *tracer, struct insn *insn,
                    const struct machine *machine);

#endif
