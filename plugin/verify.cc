/* Step 5: prove the contract on the final insns.

   Code runs outside the frame only between the entry and a setup, or after
   some other write to the frame register.  So it is enough to look at each
   write: the setup must be reached from the entry through floor alone, and
   any other must reach an exit through floor alone.

   This step changes nothing and trusts no other.  It is the one source of
   diagnostics and reports, in both modes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan.h"

#include "announce.h"
#include "arch/arch.h"
#include "floor.h"

/* Where INSN comes from, or the next insn that comes from anywhere.  */
static location_t
source_of (rtx_insn *insn)
{
  for (; insn; insn = NEXT_INSN (insn))
    if (NONDEBUG_INSN_P (insn) && INSN_HAS_LOCATION (insn)
        && !prologue_contains (insn))
      return INSN_LOCATION (insn);
  return UNKNOWN_LOCATION;
}

/* What the shrink-wrapped prologue at SETUP is most likely there for.  */
static location_t
source_of_frame_need (rtx_insn *setup)
{
  for (rtx_insn *insn = setup; insn; insn = NEXT_INSN (insn))
    if (CALL_P (insn) && !SIBLING_CALL_P (insn))
      return source_of (insn);
  return source_of (setup);
}

static rtx_insn *
first_code_insn ()
{
  FOR_EACH_INSN (insn)
    if (emits_code_p (insn) && !frame_exit_p (insn) && !stack_check_p (insn)
        && !guards_return_address_p (insn))
      return insn;
  return nullptr;
}

/* The fault of a function without a record, if it has a body at all.  */
static finding
check_frameless ()
{
  rtx_insn *body = first_code_insn ();
  if (!body)
    return {};
  return { plan.no_record ? plan.no_record : CAUSE_FRAMELESS_LEAF,
           source_of (body) };
}

static finding
check_entry (rtx_insn *setup)
{
  stretch entry = {};
  bool at_entry = find_entry_stretch (setup, &entry);
  if (!at_entry)
    return { CAUSE_SHRINK_WRAPPED, source_of_frame_need (setup) };

  if (arch->link_register != INVALID_REGNUM && !entry.link_save)
    return { CAUSE_FRAMELESS_LEAF, source_of (setup) };
  if (!entry.record_sound)
    return { CAUSE_UNUSUAL_FRAME, INSN_LOCATION (setup) };

  if (rtx_insn *body = first_body_insn (entry))
    return { CAUSE_SCHEDULED, source_of (body) };
  return {};
}

/* Check what follows TEARDOWN, and set *EXIT to the exit that it serves.  */
static finding
check_exit (rtx_insn *teardown, rtx_insn **exit)
{
  stretch leaving = {};
  if (!find_exit_stretch (teardown, &leaving))
    return { epilogue_contains (teardown) ? CAUSE_SCHEDULED
                                          : CAUSE_FRAME_REGISTER,
             source_of (teardown) };

  *exit = leaving.exit;
  if (rtx_insn *body = first_body_insn (leaving))
    return { CAUSE_SCHEDULED, source_of (body) };
  return {};
}

/* The call of mcount is no insn: final writes it at the note that ends the
   prologue.  GCC takes an out-of-line call of __morestack for that end.  */
static bool
profiles_before_setup_p (rtx_insn *note)
{
  if (!NOTE_P (note) || NOTE_KIND (note) != NOTE_INSN_PROLOGUE_END
      || !crtl->profile || targetm.profile_before_prologue ())
    return false;
  for (rtx_insn *insn = note; insn && !LABEL_P (insn); insn = PREV_INSN (insn))
    if (CALL_P (insn))
      return stack_check_p (insn);
  return false;
}

static void
keep_first (finding *kept, finding found)
{
  if (kept->why == CAUSE_NONE)
    *kept = found;
}

/* A clobbered frame register wrecks the whole trace, so it comes first.  A
   late setup explains the exits that then lack a teardown, so it is next.  */
static finding
find_fault ()
{
  if (!arch->has_record_p ())
    return check_frameless ();

  finding at_entry = {}, at_exit = {};
  bool has_setup = false;
  rtx_insn *served_exit = nullptr;
  FOR_EACH_INSN (insn)
    if (frame_setup_p (insn))
      {
        has_setup = true;
        keep_first (&at_entry, check_entry (insn));
      }
    else if (profiles_before_setup_p (insn))
      keep_first (&at_entry, { CAUSE_UNUSUAL_FRAME, UNKNOWN_LOCATION });
    else if (writes_frame_register_p (insn))
      {
        finding found = check_exit (insn, &served_exit);
        if (found.why == CAUSE_FRAME_REGISTER)
          return found;
        keep_first (&at_exit, found);
      }
    else if (frame_exit_p (insn) && insn != served_exit
             && !set_of (hard_frame_pointer_rtx, insn))
      keep_first (&at_exit, { CAUSE_UNUSUAL_FRAME, INSN_LOCATION (insn) });

  if (!has_setup)
    return check_frameless ();
  keep_first (&at_entry, at_exit);
  return at_entry;
}

/* An obstacle is the more useful thing to name, if it is what prevents the
   repair.  An audit cannot tell whether an asm is in the way of a hoist.  */
static finding
explain (finding fault)
{
  bool in_the_way
      = plan.hands_off || !arguments.warn || fault.why == CAUSE_FRAMELESS_LEAF;
  return plan.obstacle.why != CAUSE_NONE && in_the_way ? plan.obstacle : fault;
}

static void
judge_function ()
{
  if (!arch || plan.exemption != CAUSE_NONE)
    {
      announce (STATUS_EXEMPT,
                arch ? plan.exemption : CAUSE_UNSUPPORTED_TARGET,
                UNKNOWN_LOCATION);
      return;
    }

  finding fault = find_fault ();
  if (fault.why != CAUSE_NONE)
    {
      fault = explain (fault);
      announce (STATUS_VIOLATION, fault.why, fault.where);
    }
  /* A frame that was asked for is no repair if there is no body to need it. */
  else if (plan.repaired != CAUSE_NONE && arch->has_record_p ())
    announce (STATUS_REPAIRED, plan.repaired, UNKNOWN_LOCATION);
  else
    announce (STATUS_OK, CAUSE_NONE, UNKNOWN_LOCATION);
}

void
verify_frame ()
{
  /* The second run of -fcompare-debug would say everything twice.  */
  if (!flag_compare_debug && !seen_error ())
    judge_function ();
  finish_plan ();
}
