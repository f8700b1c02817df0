/* What stands in the way of giving a function a frame record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_OBSTACLE_H
#define FPENFORCE_OBSTACLE_H

#include "plan/trial.h"

/* Uses, in C, of the stack pointer and of the record's other registers.  */
struct register_variables
{
  finding stack, other;
};

/* Return PLAN with its obstacle, and with the alignment of its calls.  */
function_plan heed_obstacles (function_plan plan, const register_variables &,
                              finish_function compile);

#endif
