/* What the steps know of the function being compiled, and the steps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PLAN_H
#define FPENFORCE_PLAN_H

#include "gcc-headers.h"
#include "c-parts.h"

/* A cause, and the source that explains it.  */
struct finding
{
  cause why;
  location_t where;
};

struct function_plan
{
  /* Why the function is not held to the contract.  */
  cause exemption;

  /* Why GCC's options would leave it without a frame record.  */
  cause no_record;

  /* What forbids some repair, and whether it forbids them all.  */
  finding obstacle;
  bool hands_off;

  /* The first fault that a step repaired.  */
  cause repaired;

  bool options_changed;
  /* By number: the garbage collector does not know of this structure.  */
  int anchor_uid;
};

extern function_plan plan;

inline void
note_repair (cause why)
{
  if (plan.repaired == CAUSE_NONE)
    plan.repaired = why;
  if (dump_file)
    fprintf (dump_file, "Repairing: %s.\n", describe_cause (why)->reason);
}

/* The steps, in the order they run.  passes.cc says where.  */
void require_frame ();
void anchor_frame ();
void hoist_frame ();
void tighten_frame ();
void verify_frame ();

/* Undo what require_frame did to GCC's options, and forget the plan.  */
void finish_plan ();

#endif
