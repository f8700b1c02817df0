/* Where the passes run in GCC's pipeline, and what goes from one to the next.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes.h"

#include "arch/arch.h"
#include "passes/steps.h"
#include "plan/announce.h"
#include "plan/bridging.h"
#include "plan/exemption.h"
#include "plan/frame-size.h"
#include "plan/small-leaf.h"

namespace
{

/* What the passes have given, for the function being compiled.  */
struct
{
  register_variables variables;
  function_plan plan;
  int anchor;
  repair done;
  outcome found;
} current;

/* This is a copy of the compiler whose output is thrown away.  */
bool on_trial;

/* A function is named for the first fault that was mended.  */
void
note_repair (const repair &step)
{
  dump_finding ("Repaired", blame (step.mended, nullptr));
  dump_finding ("Obstacle", step.obstacle);
  if (current.done.mended == CAUSE_NONE)
    current.done.mended = step.mended;
  if (step.obstacle.why != CAUSE_NONE)
    current.done.obstacle = step.obstacle;
}

void
follow_plan (const function_plan &plan)
{
  current.plan = plan;
  dump_finding ("Obstacle", plan.obstacle);
  require_frame (plan);
  if (plan.asks_for_record)
    note_repair ({ plan.no_record, {} });
}

outcome
compile_on_trial (const function_plan &plan)
{
  on_trial = true;
  follow_plan (plan);
  execute_pass_list (cfun, current_pass->next);
  current.found.entry_boundary
      = MAX (crtl->preferred_stack_boundary, crtl->stack_alignment_needed);
  return current.found;
}

void
run_bridge ()
{
  if (bridged_callee (current_function_decl))
    protect_registers ();
  else
    bridge_calls (current.plan);
}

void
run_anchor ()
{
  note_repair (anchor_frame (current.plan, &current.anchor));
}

void
run_hoist ()
{
  note_repair (hoist_frame (current.anchor));
}

void
run_measure ()
{
  current.found.small_leaf = arguments.small_leaves > 0 && small_leaf_p ();
  current.found.large_frame = on_trial && large_frame_p ();
  current.found.allocation_depth = on_trial ? allocation_depth () : 0;
}

void
run_verify ()
{
  /* The second run of -fcompare-debug would say everything twice.  */
  if (!on_trial && !flag_compare_debug && !seen_error ())
    verify_frame (current.plan, current.done, current.found.small_leaf);

  if (current.plan.asks_for_record)
    arch->restore_options ();
  if (!on_trial)
    {
      forget_asms ();
      current = {};
    }
}

struct step
{
  const char *name;
  opt_pass_type type;
  pass_positioning_ops side;
  const char *neighbour;
  bool (*wanted_p) ();
  void (*run) ();
};

bool
enabled_p ()
{
  return !arguments.disable;
}

bool
ported_p ()
{
  return enabled_p () && arch;
}

bool
bridging_p ()
{
  return ported_p () && !arguments.warn && arguments.bridge && arch->bridges
         && arch->bridges->available_p ();
}

bool
repairing_p ()
{
  return ported_p () && !arguments.warn && !current.plan.hands_off;
}

bool
repairing_early_p ()
{
  return repairing_p () && !late_prologue_p ();
}

bool
aligning_p ()
{
  return current.plan.calls.count > 0 && (repairing_p () || on_trial);
}

#if GCC_HAS_LATE_PROLOGUE
bool
repairing_late_p ()
{
  return repairing_p () && late_prologue_p ();
}
#endif

const char verify_name[] = "fpenforce_verify";

/* NOLINTNEXTLINE(cert-err58-cpp): making a lambda throws nothing.  */
const step steps[] = {
  /* In the first half of an LTO build, before the unit is written out.  */
  { "fpenforce_guard", SIMPLE_IPA_PASS, PASS_POS_INSERT_AFTER, "visibility",
    [] { return ported_p () && flag_generate_lto; }, add_lto_guard },
  { "fpenforce_hosted", SIMPLE_IPA_PASS, PASS_POS_INSERT_AFTER, "visibility",
    [] {
      return ported_p () && !arguments.warn
             && (arguments.bridge || flag_generate_lto);
    },
    mark_freestanding_functions },

  /* Also in the second half of an LTO link, and before any output.  */
  { "fpenforce_unguard", SIMPLE_IPA_PASS, PASS_POS_INSERT_BEFORE, "simdclone",
    [] { return in_lto_p || flag_generate_lto; }, remove_lto_guards },
  { "fpenforce_unit", SIMPLE_IPA_PASS, PASS_POS_INSERT_AFTER, "simdclone",
    ported_p, read_top_level_asms },

  /* In RTL, a variable in the stack pointer is much like GCC's own uses.  */
  { "fpenforce_variables", GIMPLE_PASS, PASS_POS_INSERT_AFTER, "optimized",
    ported_p, [] { current.variables = find_register_variables (); } },

  { "fpenforce_callees", GIMPLE_PASS, PASS_POS_INSERT_AFTER, "optimized",
    bridging_p, start_noting_callees },
  { "fpenforce_callees_done", RTL_PASS, PASS_POS_INSERT_AFTER, "expand",
    bridging_p, stop_noting_callees },

  /* IRA decides on the frame pointer.  By now dead asms are gone, and the
     operands of the others are final.  */
  { "fpenforce_require", RTL_PASS, PASS_POS_INSERT_BEFORE, "ira", ported_p,
    [] {
      follow_plan (plan_function (current.variables, compile_on_trial));
    } },
  { "fpenforce_bridge", RTL_PASS, PASS_POS_INSERT_BEFORE, "ira", bridging_p,
    run_bridge },

  { "fpenforce_anchor", RTL_PASS, PASS_POS_INSERT_BEFORE, "pro_and_epilogue",
    repairing_early_p, run_anchor },
  /* The prologue is still in one piece, and the clean-ups are yet to come.  */
  { "fpenforce_hoist", RTL_PASS, PASS_POS_INSERT_AFTER, "pro_and_epilogue",
    repairing_early_p, run_hoist },

#if GCC_HAS_LATE_PROLOGUE
  { "fpenforce_late_anchor", RTL_PASS, PASS_POS_INSERT_BEFORE,
    "late_pro_and_epilogue", repairing_late_p, run_anchor },
  { "fpenforce_late_hoist", RTL_PASS, PASS_POS_INSERT_AFTER,
    "late_pro_and_epilogue", repairing_late_p, run_hoist },
#endif

  /* After the last pass that moves or adds body insns, and before debug
     locations and CFI are derived from their order.  */
  { "fpenforce_tighten", RTL_PASS, PASS_POS_INSERT_AFTER,
    "zero_call_used_regs", repairing_p,
    [] { note_repair (tighten_frame ()); } },
  { "fpenforce_restore", RTL_PASS, PASS_POS_INSERT_BEFORE, "alignments",
    [] { return current.done.mended != CAUSE_NONE; }, note_restores },

  /* The code is final, and there is still a CFG.  */
  { "fpenforce_align", RTL_PASS, PASS_POS_INSERT_BEFORE, "alignments",
    aligning_p,
    [] {
      current.found.misaligned
          = !align_calls (current.plan, &current.found.calls);
    } },
  { "fpenforce_measure", RTL_PASS, PASS_POS_INSERT_BEFORE, "alignments",
    ported_p, run_measure },

  { verify_name, RTL_PASS, PASS_POS_INSERT_BEFORE, "final", enabled_p,
    run_verify },
  { "fpenforce_bridges", RTL_PASS, PASS_POS_INSERT_AFTER, "dfinish",
    [] { return bridging_p () && !on_trial; }, define_bridges },
};

pass_data
describe_pass (const step &step)
{
  return { step.type, step.name, OPTGROUP_NONE, TV_PLUGIN_RUN, 0, 0, 0, 0, 0 };
}

class step_pass : public opt_pass
{
public:
  explicit step_pass (const step &step)
      : opt_pass (describe_pass (step), g), m_step (step)
  {
  }

  bool gate (function *) final { return m_step.wanted_p (); }

  unsigned execute (function *) final
  {
    m_step.run ();
    return 0;
  }

private:
  const step &m_step;
};

} // namespace

/* Only passes are registered.  annobin turns itself off if it finds that
   another plugin has an event callback.  */
void
register_passes (const char *plugin_name)
{
  for (const step &step : steps)
    {
      register_pass_info info
          = { new step_pass (step), step.neighbour, 1, step.side };
      register_callback (plugin_name, PLUGIN_PASS_MANAGER_SETUP, nullptr,
                         &info);
    }
}

opt_pass *
registered_pass ()
{
  gcc::pass_manager *manager = g->get_passes ();
  for (int id = 0; id < manager->passes_by_id_size; id++)
    {
      opt_pass *pass = manager->get_pass_for_id (id);
      if (pass && pass->name && strcmp (pass->name, verify_name) == 0)
        return pass;
    }
  return nullptr;
}
