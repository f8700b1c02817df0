/* Step 1: decide whether a function can have a frame record, and ask for one.

   Options belong to a function, under LTO and the optimize and target
   attributes, so they are changed for each one and put back after it.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan.h"

#include "cfg-walk.h"
#include "exemption.h"
#include "inline-asm.h"

function_plan plan;

/* Fewer than this, and the allocator may fail on ordinary code: cmpxchg8b
   alone takes four registers and an address.  */
static const unsigned fewest_registers = 5;

/* What a function does that bears on its frame: an example of each.  */
struct frame_survey
{
  rtx_insn *writes_frame_register;
  rtx_insn *relies_on_frame_register; /* On its being an ordinary one.  */
  rtx_insn *frame_dependent_asm;
  bool has_asm;
  bool asm_pushes;
};

/* Whether X has a register variable that overlaps the frame register.  */
static bool
has_frame_variable_p (const_rtx x)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, x, NONCONST)
    if (REG_P (*iter) && REG_USERVAR_P (*iter)
        && reg_overlap_mentioned_p (*iter, hard_frame_pointer_rtx))
      return true;
  return false;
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
survey_insn (rtx_insn *insn, frame_survey *survey)
{
  bool is_asm = asm_insn_p (insn);
  if (is_asm)
    {
      asm_traits traits = asm_insn_traits (insn);
      survey->has_asm = true;
      survey->asm_pushes |= traits.writes_below_stack;
      if (traits.depends_on_frame)
        survey->frame_dependent_asm = insn;
    }

  /* GCC's own uses, for longjmp and the like, are not register variables.  */
  bool variable = has_frame_variable_p (PATTERN (insn));
  if (variable || (CALL_P (insn) && callee_takes_frame_register_p (insn)))
    survey->relies_on_frame_register = insn;
  if ((is_asm || variable) && set_of (hard_frame_pointer_rtx, insn))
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

static finding
blame (cause why, const rtx_insn *insn)
{
  return { why, insn ? INSN_LOCATION (insn) : UNKNOWN_LOCATION };
}

static finding
find_obstacle (const frame_survey &survey)
{
  if (survey.writes_frame_register || frame_register_reserved_p ())
    return blame (CAUSE_FRAME_REGISTER, survey.writes_frame_register);

  /* The rest matter only if the register is yet to be taken.  */
  if (plan.no_record != CAUSE_NONE)
    {
      if (survey.relies_on_frame_register
          || registers_beside_frame () < fewest_registers)
        return blame (CAUSE_FRAME_REGISTER, survey.relies_on_frame_register);
      if (rtx_insn *greedy = survey.has_asm ? find_greedy_asm () : nullptr)
        return blame (CAUSE_ASM_REGISTERS, greedy);
    }

  if (survey.frame_dependent_asm)
    return blame (CAUSE_ASM_STACK, survey.frame_dependent_asm);
  return {};
}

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

void
require_frame ()
{
  plan.exemption = find_exemption (current_function_decl);
  if (plan.exemption != CAUSE_NONE)
    {
      plan.hands_off = true;
      return;
    }

  /* IRA starts with this too; the target's hooks read it.  */
  crtl->is_leaf = leaf_function_p ();
  bool pointer_assured = frame_pointer_assured_p ();
  plan.no_record = arch->why_no_record (pointer_assured);

  frame_survey survey = {};
  FOR_EACH_INSN (insn)
    if (real_insn_p (insn))
      survey_insn (insn, &survey);

  /* Where GCC makes a frame anyway, an asm that depends on it forbids only
     the repairs that reach it: the later steps see to that.  */
  plan.obstacle = find_obstacle (survey);
  plan.hands_off = plan.obstacle.why == CAUSE_ASM_STACK
                       ? plan.no_record != CAUSE_NONE
                       : plan.obstacle.why != CAUSE_NONE;

  if (arguments.warn || plan.hands_off || plan.no_record == CAUSE_NONE)
    return;

  /* A function without a body needs no frame.  Where GCC drops an unused
     one by itself, that can be left to it: it will know better by then.  */
  bool self_correcting = arch->drops_unused_frame_p && optimize;
  if (!pointer_assured && !self_correcting && !allocates_p () && bodyless_p ())
    return;

  note_repair (plan.no_record);
  arch->require_record (survey.asm_pushes);
  plan.options_changed = true;
}

void
finish_plan ()
{
  if (plan.options_changed)
    arch->restore_options ();
  plan = {};
}
