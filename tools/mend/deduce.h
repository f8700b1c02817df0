/* Work out a missing caller without the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_DEDUCE_H
#define FPENFORCE_MEND_DEDUCE_H

#include "outcome.h"
#include "reach.h"

struct deduction
{
  /* OUTCOME_PROOF, OUTCOME_SOLE or OUTCOME_MARKED; or OUTCOME_RIGHT, if no
     caller can be missing.  */
  enum outcome outcome;
  const struct routine *caller;
  uint64_t address;  /* To insert.  */
  bool is_frameless; /* So the caller's own caller is missing too.  */
};

struct deducer
{
  struct graph *graph; /* The user sets this, and zeroes the rest.  */
  struct table answers;
  struct reach candidates, hidden, callees;
};

/* Who called SAMPLED, if the newest frame record was made under OUTER?  */
const struct deduction *deduce (struct deducer *deducer,
                                const struct call *outer,
                                const struct routine *sampled);
void deducer_release (struct deducer *deducer);

#endif
