/* The passes, in the order they run: what each takes, and what it gives.
   passes.cc says where they run, and carries the results from one to the next.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STEPS_H
#define FPENFORCE_STEPS_H

#include "plan/obstacle.h"

/* What a pass made of its part of the work.  */
struct repair
{
  cause mended;
  finding obstacle;
};

void add_lto_guard ();
void remove_lto_guards ();
void read_top_level_asms ();

register_variables find_register_variables ();

/* COMPILE serves the trials.  */
function_plan plan_function (const register_variables &,
                             finish_function compile);
void require_frame (const function_plan &);

/* Around expansion: have the calls say whom they call.  */
void start_noting_callees ();
void stop_noting_callees ();
void bridge_calls (const function_plan &);
void protect_registers (); /* In a bridge.  */

/* Set *ANCHOR to the UID of the insn that is added, if any.  */
repair anchor_frame (const function_plan &, int *anchor);
repair hoist_frame (int anchor);
repair tighten_frame ();
void note_restores ();

/* Give the calls the alignment that PLAN has for them, and return whether that
   was possible.  If PLAN is hands-off, note their alignment in *FOUND.  */
bool align_calls (const function_plan &, aligned_calls *found);

/* DONE sums up the passes before.  */
void verify_frame (const function_plan &, const repair &done, bool small_leaf);

/* Have GCC compile the new bridges that the finished function calls.  */
void define_bridges ();

#endif
