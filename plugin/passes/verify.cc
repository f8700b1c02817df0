/* Prove the contract on the final insns.

   Code runs outside the frame only between the entry and a setup, or after
   some other write to the frame register.  So it is enough to look at each
   write: the setup must be reached from the entry through floor alone, and
   any other must reach an exit through floor alone.

   This pass changes nothing and trusts no other.  It is the one source of
   diagnostics and reports, in both modes.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "plan/announce.h"
#include "arch/arch.h"
#include "rtl/cfg-walk.h"
#include "rtl/floor.h"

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

static finding
fault_at (cause why, rtx_insn *insn)
{
  return { why, source_of (insn), INSN_UID (insn), nullptr };
}

/* What the shrink-wrapped prologue at SETUP is most likely there for.  */
static rtx_insn *
frame_need (rtx_insn *setup)
{
  for (rtx_insn *insn = setup; insn; insn = NEXT_INSN (insn))
    if (CALL_P (insn) && !tail_call_p (insn))
      return insn;
  return setup;
}

static rtx_insn *
first_code_insn ()
{
  FOR_EACH_INSN (insn)
    if (emits_code_p (insn) && !frame_exit_p (insn)
        && !arch->stack_check_p (insn) && !guards_return_address_p (insn))
      return insn;
  return nullptr;
}

/* The fault of a function without a record, if it has a body at all.  */
static finding
check_frameless (cause no_record)
{
  rtx_insn *body = first_code_insn ();
  if (!body)
    return {};
  return fault_at (no_record ? no_record : CAUSE_FRAMELESS_LEAF, body);
}

static finding
check_entry (rtx_insn *setup)
{
  stretch entry = {};
  bool at_entry = find_entry_stretch (setup, &entry);
  if (!at_entry)
    return fault_at (CAUSE_SHRINK_WRAPPED, frame_need (setup));

  if (!entry.has_return_address)
    return fault_at (CAUSE_FRAMELESS_LEAF, setup);
  if (!entry.record_sound)
    return blame (CAUSE_UNUSUAL_FRAME, setup);

  if (rtx_insn *body = first_body_insn (entry))
    return fault_at (CAUSE_SCHEDULED, body);
  return {};
}

/* Check what follows TEARDOWN, and set *EXIT to the exit that it serves.  */
static finding
check_exit (rtx_insn *teardown, rtx_insn **exit)
{
  stretch leaving = {};
  if (!find_exit_stretch (teardown, &leaving))
    return fault_at (epilogue_contains (teardown) ? CAUSE_SCHEDULED
                                                  : CAUSE_FRAME_REGISTER,
                     teardown);

  *exit = leaving.exit;
  if (rtx_insn *body = first_body_insn (leaving))
    return fault_at (CAUSE_SCHEDULED, body);
  return {};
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
find_fault (cause no_record)
{
  if (arch->pushes_static_chain_p ())
    return blame (CAUSE_STATIC_CHAIN, nullptr);
  if (!arch->has_record_p ())
    return check_frameless (no_record);

  finding at_entry = {}, at_exit = {};
  bool has_setup = false;
  rtx_insn *served_exit = nullptr;
  FOR_EACH_INSN (insn)
    if (frame_setup_p (insn))
      {
        has_setup = true;
        keep_first (&at_entry, check_entry (insn));
      }
    else if (arch->hides_unframed_code_p (insn))
      keep_first (&at_entry, blame (CAUSE_UNUSUAL_FRAME, nullptr));
    else if (writes_frame_register_p (insn))
      {
        finding found = check_exit (insn, &served_exit);
        if (found.why == CAUSE_FRAME_REGISTER)
          return found;
        keep_first (&at_exit, found);
      }
    else if (frame_exit_p (insn) && insn != served_exit
             && !set_of (hard_frame_pointer_rtx, insn))
      keep_first (&at_exit, blame (CAUSE_UNUSUAL_FRAME, insn));

  if (!has_setup)
    return check_frameless (no_record);
  keep_first (&at_entry, at_exit);
  return at_entry;
}

/* An asm may take the frame register without telling GCC.  */
static finding
find_borrower ()
{
  FOR_EACH_INSN (insn)
    if (asm_insn_p (insn) && asm_traits_of (insn).takes_frame_register)
      return blame (CAUSE_FRAME_REGISTER, insn);
  return {};
}

/* An obstacle is the more useful thing to name, if it is what prevents the
   repair.  An audit cannot tell whether an asm is in the way of a hoist.  */
static finding
explain (finding fault, const function_plan &plan, const repair &done)
{
  finding obstacle = done.obstacle.why ? done.obstacle : plan.obstacle;
  bool in_the_way
      = plan.hands_off || !arguments.warn || fault.why == CAUSE_FRAMELESS_LEAF;
  return obstacle.why != CAUSE_NONE && in_the_way ? obstacle : fault;
}

void
verify_frame (const function_plan &plan, const repair &done, bool small_leaf)
{
  if (!arch || plan.exemption != CAUSE_NONE)
    {
      announce (
          STATUS_EXEMPT,
          blame (arch ? plan.exemption : CAUSE_UNSUPPORTED_TARGET, nullptr));
      return;
    }

  finding fault = find_fault (plan.no_record), borrower = find_borrower ();
  if (fault.why != CAUSE_NONE && small_leaf)
    announce (STATUS_EXEMPT, blame (CAUSE_SMALL_LEAF, nullptr));
  else if (fault.why != CAUSE_NONE)
    {
      dump_finding ("Fault", fault);
      announce (STATUS_VIOLATION, explain (fault, plan, done));
    }
  else if (borrower.why != CAUSE_NONE)
    announce (STATUS_VIOLATION, borrower);
  /* A frame that was asked for is no repair if there is no body to need it. */
  else if (done.mended != CAUSE_NONE && arch->has_record_p ())
    announce (STATUS_REPAIRED, blame (done.mended, nullptr));
  else
    announce (STATUS_OK, {});
}
