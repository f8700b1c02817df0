/* Prove who a missing caller is, without the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_DEDUCE_H
#define FPENFORCE_STACKS_DEDUCE_H

#include "stacks/reach.h"

struct deduction
{
  enum
  {
    CALLER_UNKNOWN,
    CALLER_PROVED,
    CALLER_IS_BRIDGE, /* Which nobody misses.  */
    CALLER_IS_THERE   /* None can be missing.  */
  } kind;
  /* For CALLER_PROVED.  */
  struct routine *caller;
  uint64_t address;  /* To insert.  */
  bool is_frameless; /* So the caller's own caller is missing too.  */
};

struct deducer
{
  struct graph *graph; /* The user sets this, and zeroes the rest.  */
  struct table answers;
  struct reach candidates, hidden, callees;
  routine_list callers;
};

/* Who called CALLEE, if the newest frame record was made under OUTER?  CALLEE
   is null for a stub that is not understood.  */
struct deduction deduce (struct deducer *deducer, const struct call *outer,
                         struct routine *callee);
/* May CALL lead to a bridge?  This is quicker.  */
bool leads_to_bridge (struct deducer *deducer, const struct call *call);
void deducer_release (struct deducer *deducer);

#endif
