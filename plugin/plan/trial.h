/* Finding out what GCC would make of a function, by letting it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_TRIAL_H
#define FPENFORCE_TRIAL_H

#include "plan/plan.h"

/* In a copy of the compiler, call PREPARE and then run the remaining passes
   on the current function.  Return whether they ended without an error, and
   if so set *OUTCOME to the plan that they left.  */
bool try_compiling (void (*prepare) (), function_plan *outcome);

/* A PREPARE that leaves the function to GCC.  */
void leave_alone ();

#endif
