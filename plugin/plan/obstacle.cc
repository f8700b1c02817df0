/* What stands in the way of giving a function a frame record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/obstacle.h"

#include "arch/arch.h"
#include "plan/frame-size.h"
#include "rtl/asm-operands.h"
#include "rtl/cfg-walk.h"

/* What a function does that bears on its frame: an example of each.  */
struct frame_survey
{
  rtx_insn *writes_frame_register;
  rtx_insn *relies_on_frame_register; /* On its being an ordinary one.  */
  rtx_insn *frame_dependent_asm;
  rtx_insn *most_demanding_asm;
  register_demand demand; /* That asm's.  */
  bool asm_has_choice;    /* Of registers, for some operand.  */
  HARD_REG_SET variables; /* The registers that the source names.  */
};

static HARD_REG_SET
named_registers (const_rtx x)
{
  HARD_REG_SET variables;
  CLEAR_HARD_REG_SET (variables);
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, x, NONCONST)
    if (REG_P (*iter) && HARD_REGISTER_P (*iter) && REG_USERVAR_P (*iter))
      add_to_hard_reg_set (&variables, GET_MODE (*iter), REGNO (*iter));
  return variables;
}

/* Whether CALL goes to a function that does not preserve the frame register,
   as with no_callee_saved_registers in some versions.  */
static bool
callee_takes_frame_register_p (rtx_insn *call)
{
  return !SIBLING_CALL_P (call)
         && (find_regno_fusage (call, CLOBBER, HARD_FRAME_POINTER_REGNUM)
             || (!arch->frame_register_always_fixed
                 && insn_callee_abi (call).clobbers_full_reg_p (
                     HARD_FRAME_POINTER_REGNUM)));
}

static void
survey_asm (rtx_insn *insn, frame_survey *survey)
{
  if (frame_dependent_asm_p (insn) && !survey->frame_dependent_asm)
    survey->frame_dependent_asm = insn;
  if (asm_names_register_p (insn, HARD_FRAME_POINTER_REGNUM))
    survey->writes_frame_register = insn;

  register_demand demand = asm_register_demand (insn);
  survey->asm_has_choice |= demand.chosen > 0;
  if (demand.total () > survey->demand.total ())
    {
      survey->demand = demand;
      survey->most_demanding_asm = insn;
    }
}

static void
survey_insn (rtx_insn *insn, frame_survey *survey)
{
  if (asm_insn_p (insn))
    survey_asm (insn, survey);

  /* GCC's own uses, for longjmp and the like, are not register variables.  */
  HARD_REG_SET variables = named_registers (PATTERN (insn));
  survey->variables |= variables;
  bool variable = TEST_HARD_REG_BIT (variables, HARD_FRAME_POINTER_REGNUM);
  if (variable || (CALL_P (insn) && callee_takes_frame_register_p (insn)))
    survey->relies_on_frame_register = insn;
  if ((asm_insn_p (insn) || variable) && set_of (hard_frame_pointer_rtx, insn))
    survey->writes_frame_register = insn;
}

/* Whether the user has taken the frame register for the whole unit.  */
static bool
frame_register_reserved_p ()
{
  unsigned regno = HARD_FRAME_POINTER_REGNUM;
  return global_regs[regno]
         || (!arch->frame_register_always_fixed
             && (fixed_regs[regno]
                 || default_function_abi.clobbers_full_reg_p (regno)));
}

/* What rules out every repair, as far as can be seen without a trial.  */
static finding
plain_obstacle (const function_plan &plan, const frame_survey &survey,
                const register_variables &variables)
{
  if (survey.writes_frame_register || frame_register_reserved_p ())
    return blame (CAUSE_FRAME_REGISTER, survey.writes_frame_register);
  if (arch->pushes_static_chain_p ())
    return blame (CAUSE_STATIC_CHAIN, nullptr);
  if (plan.no_record == CAUSE_NONE)
    return variables.other;

  /* The rest matter only because the whole frame is about to change.  */
  if (survey.relies_on_frame_register)
    return blame (CAUSE_FRAME_REGISTER, survey.relies_on_frame_register);
  if (survey.frame_dependent_asm)
    return blame_asm (survey.frame_dependent_asm);
  return variables.stack.why ? variables.stack : variables.other;
}

/* Whether the allocator cannot miss the frame register.  GCC's own code fits
   in the 6 others of i386.  So does an asm whose registers are all named, or
   that leaves two to spare.  Anything else is put to the test.  */
static bool
plainly_room_p (const frame_survey &survey)
{
  if (arch->frame_register_always_fixed)
    return true;

  unsigned room = 0, variables = 0;
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
        && !fixed_regs[regno] && regno != HARD_FRAME_POINTER_REGNUM)
      {
        room++;
        variables += TEST_HARD_REG_BIT (survey.variables, regno);
      }
  unsigned spare = survey.asm_has_choice || variables > 0 ? 2 : 0;
  return room >= 6 && survey.demand.total () + variables + spare <= room;
}

/* Whether a repair could bring a large allocation onto a path that has none.
   A hoist alone does not.  */
static bool
may_move_large_frame_p (const function_plan &plan)
{
  return SHRINK_WRAPPING_ENABLED
         && (plan.asks_for_record || !arch->hoistable_p ())
         && may_have_large_frame_p ();
}

/* What only a trial can show.  Fill in the alignment of PLAN's calls.  */
static finding
tried_obstacle (function_plan *plan, const frame_survey &survey,
                finish_function compile)
{
  bool room = plan->no_record == CAUSE_NONE || plainly_room_p (survey);
  bool calls = plan->calls.count > 0;
  outcome plain = {};
  if (calls || may_move_large_frame_p (*plan))
    {
      plain = try_compiling (compile, left_alone (*plan));
      if (!plain.compiled)
        return blame (CAUSE_NO_TRIAL, nullptr);
      plan->calls = plain.calls;
    }
  if (room && !calls && plain.allocation_depth == 0)
    return {};

  outcome framed = try_compiling (compile, *plan);
  if (!framed.started)
    return blame (CAUSE_NO_TRIAL, nullptr);
  if (!framed.compiled)
    return blame (survey.most_demanding_asm ? CAUSE_ASM_REGISTERS
                                            : CAUSE_FRAME_REGISTER,
                  survey.most_demanding_asm);
  if (framed.large_frame && framed.allocation_depth < plain.allocation_depth)
    return blame (CAUSE_LARGE_FRAME, nullptr);
  if (calls
      && (framed.misaligned || framed.entry_boundary != plain.entry_boundary))
    return plan->calls.obstacle;
  return {};
}

function_plan
heed_obstacles (function_plan plan, const register_variables &variables,
                finish_function compile)
{
  frame_survey survey = {};
  FOR_EACH_INSN (insn)
    if (real_insn_p (insn))
      survey_insn (insn, &survey);

  plan.obstacle = plain_obstacle (plan, survey, variables);
  if (plan.obstacle.why == CAUSE_NONE)
    plan.obstacle = tried_obstacle (&plan, survey, compile);
  if (plan.obstacle.why != CAUSE_NONE)
    return left_alone (plan);

  /* Where GCC makes a frame anyway, an asm that depends on it forbids only
     the repairs that reach it: the later passes see to that.  */
  if (survey.frame_dependent_asm)
    plan.obstacle = blame_asm (survey.frame_dependent_asm);
  return plan;
}
