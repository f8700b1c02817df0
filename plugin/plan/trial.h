/* Finding out what GCC would make of a function, by letting it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_TRIAL_H
#define FPENFORCE_TRIAL_H

#include "plan/plan.h"

/* What came of a function.  */
struct outcome
{
  bool started, compiled; /* The rest counts only if it compiled.  */
  bool small_leaf;
  bool large_frame;
  unsigned allocation_depth;
  aligned_calls calls;     /* As they were found.  */
  bool misaligned;         /* They are not as the plan has them.  */
  unsigned entry_boundary; /* The alignment that it asks of its callers.  */
};

/* Run the remaining passes on the current function, following a plan.  */
typedef outcome (*finish_function) (const function_plan &);

/* Call COMPILE with PLAN in a copy of the compiler.  */
outcome try_compiling (finish_function compile, const function_plan &plan);

#endif
