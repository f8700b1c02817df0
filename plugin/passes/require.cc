/* Decide whether a function can have a frame record, and ask for one.

   Options belong to a function, under LTO and the optimize and target
   attributes, so they are changed for each one and put back after it.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "arch/arch.h"
#include "plan/exemption.h"
#include "plan/small-leaf.h"
#include "rtl/cfg-walk.h"

/* What ira_setup_eliminable_regset is about to conclude.  A leaf that only
   might need realigning can still lose its frame pointer later.  */
static bool
frame_pointer_assured_p ()
{
  return !flag_omit_frame_pointer || (cfun->calls_alloca && EXIT_IGNORE_STACK)
         || crtl->accesses_prior_frames
         || (crtl->stack_realign_needed && !crtl->is_leaf)
         || targetm.frame_pointer_required ();
}

/* Whether the prologue may move the stack pointer, even for slots that no
   insn uses any more.  */
static bool
allocates_p ()
{
  return maybe_ne (get_frame_size (), 0)
         || maybe_ne (crtl->outgoing_args_size, 0)
         || maybe_ne (crtl->args.pretend_args_size, 0) || cfun->stdarg;
}

/* Where GCC drops an unused frame by itself, the anchor can decide whether
   there is to be one: more is known by then.  */
static bool
anchor_decides_p ()
{
  return arch->drops_unused_frames && optimize;
}

static bool
asm_pushes_p ()
{
  FOR_EACH_INSN (insn)
    if (asm_insn_p (insn) && asm_traits_of (insn).writes_below_stack)
      return true;
  return false;
}

/* A function without a body needs no frame.  */
static bool
needs_record_p ()
{
  return frame_pointer_assured_p () || anchor_decides_p () || allocates_p ()
         || !bodyless_p ();
}

/* Keep every pass off a function that GCC alone makes a small leaf of.  */
static void
spare_small_leaf (function_plan *plan, finish_function compile)
{
  if (!anchor_decides_p () && plan->no_record != CAUSE_OMITTED)
    return;

  leaf_forecast forecast = forecast_leaf ();
  if (forecast == LEAF_SHORT && anchor_decides_p () && !allocates_p ())
    plan->surely_short = true;
  else if (forecast != LEAF_NOT_SMALL)
    {
      outcome plain = try_compiling (compile, left_alone (*plan));
      if (!plain.compiled)
        plan->obstacle = blame (CAUSE_NO_TRIAL, nullptr);
      plan->hands_off = !plain.compiled || plain.small_leaf;
    }
}

function_plan
plan_function (const register_variables &variables, finish_function compile)
{
  /* Even an exempt function matters to the others.  */
  read_asms ();
  function_plan plan = {};
  plan.calls = find_aligned_calls ();
  plan.exemption = find_exemption (current_function_decl);
  if (plan.exemption != CAUSE_NONE)
    return left_alone (plan);

  /* IRA starts with this too; the target's hooks read it.  */
  crtl->is_leaf = leaf_function_p ();
  plan.no_record = arch->why_no_record (frame_pointer_assured_p ());
  plan.asks_for_record = plan.no_record != CAUSE_NONE && needs_record_p ();
  plan = heed_obstacles (plan, variables, compile);

  if (!arguments.warn && !plan.hands_off)
    spare_small_leaf (&plan, compile);
  plan.asks_for_record &= !arguments.warn && !plan.hands_off;
  return plan;
}

void
require_frame (const function_plan &plan)
{
  if (plan.asks_for_record)
    arch->require_record (asm_pushes_p ());
}
