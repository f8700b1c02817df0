/* What stands in the way of giving a function a frame record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/obstacle.h"

#include "arch/arch.h"
#include "rtl/asm-operands.h"
#include "rtl/cfg-walk.h"
#include "rtl/inline-asm.h"
#include "plan/trial.h"

/* What a function does that bears on its frame: an example of each.  */
struct frame_survey
{
  rtx_insn *writes_frame_register;
  rtx_insn *relies_on_frame_register; /* On its being an ordinary one.  */
  rtx_insn *frame_dependent_asm;
  rtx_insn *hungriest_asm;
  unsigned appetite;      /* Of that asm.  */
  HARD_REG_SET variables; /* The registers that the source names.  */
};

static HARD_REG_SET
register_variables (const_rtx x)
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

  unsigned appetite = asm_appetite (insn);
  if (appetite > survey->appetite)
    {
      survey->appetite = appetite;
      survey->hungriest_asm = insn;
    }
}

static void
survey_insn (rtx_insn *insn, frame_survey *survey)
{
  if (asm_insn_p (insn))
    survey_asm (insn, survey);

  /* GCC's own uses, for longjmp and the like, are not register variables.  */
  HARD_REG_SET variables = register_variables (PATTERN (insn));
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
plain_obstacle (const frame_survey &survey)
{
  if (survey.writes_frame_register || frame_register_reserved_p ())
    return blame (CAUSE_FRAME_REGISTER, survey.writes_frame_register);
  if (plan.no_record == CAUSE_NONE)
    return plan.record_variable;

  /* The rest matter only because the whole frame is about to change.  */
  if (survey.relies_on_frame_register)
    return blame (CAUSE_FRAME_REGISTER, survey.relies_on_frame_register);
  if (survey.frame_dependent_asm)
    return blame_asm (survey.frame_dependent_asm);
  return plan.stack_variable.why ? plan.stack_variable : plan.record_variable;
}

/* Whether the allocator cannot miss the frame register.  GCC's own code fits
   in the 6 others of i386, and a few operands of any kind in the 14 of x86-64.
   Anything else is put to the test.  */
static bool
plainly_room_p (const frame_survey &survey)
{
  if (plan.no_record == CAUSE_NONE || arch->frame_register_always_fixed)
    return true;

  unsigned room = 0, wanted = survey.appetite;
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
        && !fixed_regs[regno] && regno != HARD_FRAME_POINTER_REGNUM)
      {
        room++;
        wanted += TEST_HARD_REG_BIT (survey.variables, regno);
      }
  return wanted == 0 ? room >= 6 : wanted <= 4 && room >= 14;
}

/* What only a trial can show.  */
static finding
tried_obstacle (const frame_survey &survey, void (*take_frame) ())
{
  bool room = plainly_room_p (survey);
  if (room && plan.call_count == 0)
    return {};

  function_plan outcome;
  if (plan.call_count > 0)
    {
      if (!try_compiling (leave_alone, &outcome))
        return plan.call_obstacle;
      memcpy (plan.calls, outcome.calls, sizeof plan.calls);
      plan.entry_boundary = outcome.entry_boundary;
    }

  bool compiles = try_compiling (take_frame, &outcome);
  if (compiles ? outcome.misaligned : room)
    return plan.call_obstacle;
  if (compiles)
    return {};
  return survey.hungriest_asm
             ? blame (CAUSE_ASM_REGISTERS, survey.hungriest_asm)
             : blame (CAUSE_FRAME_REGISTER, nullptr);
}

void
find_obstacle (void (*take_frame) ())
{
  frame_survey survey = {};
  FOR_EACH_INSN (insn)
    if (real_insn_p (insn))
      survey_insn (insn, &survey);

  finding obstacle = plain_obstacle (survey);
  if (obstacle.why == CAUSE_NONE)
    obstacle = tried_obstacle (survey, take_frame);
  plan.hands_off = obstacle.why != CAUSE_NONE;

  /* Where GCC makes a frame anyway, an asm that depends on it forbids only
     the repairs that reach it: the later steps see to that.  */
  if (!plan.hands_off && survey.frame_dependent_asm)
    obstacle = blame_asm (survey.frame_dependent_asm);
  note_obstacle (obstacle);
}
