/* What the steps know of the function being compiled, and the steps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PLAN_H
#define FPENFORCE_PLAN_H

#include "rtl/gcc-headers.h"
#include "rtl/c-parts.h"

/* A cause, and what explains it.  Insns go by number here: the garbage
   collector does not know of these structures.  */
struct finding
{
  cause why;
  location_t where;
  int insn_uid;
  const asm_traits *culprit; /* If it is an asm that depends on the frame.  */
};

inline finding
blame (cause why, const rtx_insn *insn)
{
  return { why, insn ? INSN_LOCATION (insn) : UNKNOWN_LOCATION,
           insn ? INSN_UID (insn) : 0, nullptr };
}

/* A call whose stack must stay as aligned as GCC alone has it.  */
struct aligned_call
{
  const void *site; /* The traits of an asm, or the node of a function.  */
  int alignment;
};

const unsigned MOST_ALIGNED_CALLS = 64;

struct function_plan
{
  /* Why the function is not held to the contract.  */
  cause exemption;

  /* Why GCC's options would leave it without a frame record.  */
  cause no_record;

  /* Uses, in C, of the stack pointer and of the record's other registers.  */
  finding stack_variable, record_variable;

  /* What forbids some repair, and whether it forbids them all.  */
  finding obstacle;
  bool hands_off;

  /* The first fault that a step repaired.  */
  cause repaired;

  bool options_changed;
  int anchor_uid;

  /* Whether it is forecast to be a small leaf, and whether it came out one. */
  bool surely_short;
  bool small_leaf;

  /* Those calls, the boundary that GCC alone asks of the function's callers,
     what to say if these cannot be kept, and whether that is the case.  */
  aligned_call calls[MOST_ALIGNED_CALLS];
  unsigned call_count;
  unsigned entry_boundary;
  finding call_obstacle;
  bool misaligned;

  /* This is a copy of the compiler whose output is thrown away.  */
  bool on_trial;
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

/* Write "WHAT: " and FOUND to the dump, if there is one.  */
void dump_finding (const char *what, const finding &found);

inline void
note_obstacle (const finding &obstacle)
{
  plan.obstacle = obstacle;
  dump_finding ("Obstacle", obstacle);
}

/* The steps, in the order they run.  passes.cc says where.  */
void read_top_level_asms ();
void find_register_variables ();
void require_frame ();
void anchor_frame ();
void hoist_frame ();
void tighten_frame ();
void align_calls ();
void measure_leaf ();
void verify_frame ();

/* Undo what require_frame did to GCC's options, and forget the plan.  */
void finish_plan ();

#endif
