/* What is to be done to a function, as decided before register allocation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PLAN_H
#define FPENFORCE_PLAN_H

#include "plan/alignment.h"

struct function_plan
{
  /* Why the function is not held to the contract.  */
  cause exemption;

  /* Why GCC's options would leave it without a frame record, and whether they
     are to be changed.  */
  cause no_record;
  bool asks_for_record;

  /* What forbids some repair, and whether it forbids them all.  */
  finding obstacle;
  bool hands_off;

  /* It will be short enough for small-leaves=, whatever GCC does with it.  */
  bool surely_short;

  aligned_calls calls;
};

inline function_plan
left_alone (function_plan plan)
{
  plan.hands_off = true;
  plan.asks_for_record = false;
  return plan;
}

#endif
