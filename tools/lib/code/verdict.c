/* The names, meanings and order of verdicts.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "code/verdict.h"

#include "support/alloc.h"

static const struct
{
  enum status status;
  const char *name, *meaning;
} causes[CAUSE_COUNT] = {
  [CAUSE_NONE] = { STATUS_OK, "ok", "complies" },
  [CAUSE_CLOBBERED]
  = { STATUS_VIOLATION, "clobbered",
      "the frame register holds other data: wrecks the trace" },
  [CAUSE_BAD_RECORD]
  = { STATUS_VIOLATION, "bad-record",
      "the record lacks the return address: wrecks the trace" },
  [CAUSE_NO_FRAME] = { STATUS_VIOLATION, "no-frame",
                       "never installs a record: loses the caller" },
  [CAUSE_LATE_SETUP] = { STATUS_VIOLATION, "late-setup",
                         "works before the setup: loses the caller" },
  [CAUSE_EARLY_TEARDOWN] = { STATUS_VIOLATION, "early-teardown",
                             "works after the teardown: loses the caller" },
  [CAUSE_UNDECODABLE] = { STATUS_UNKNOWN, "undecodable",
                          "reaches bytes that are no known instruction" },
  [CAUSE_OVERLAPPING]
  = { STATUS_UNKNOWN, "overlapping",
      "jumps into the middle of an instruction or a function" },
  [CAUSE_NO_BOUNDARIES] = { STATUS_UNKNOWN, "no-boundaries",
                            "code that no symbol or unwind entry covers" },
  [CAUSE_NO_ENTRY]
  = { STATUS_UNKNOWN, "no-entry", "some of its code has no known way in" },
  [CAUSE_MAYBE_THUNK] = { STATUS_UNKNOWN, "maybe-thunk",
                          "nameless, and only shaped like a C++ thunk" },
  [CAUSE_START_UP]
  = { STATUS_EXEMPT, "start-up", "the C runtime's start-up and exit code" },
  [CAUSE_PLT] = { STATUS_EXEMPT, "plt", "the linker's call stubs" },
  [CAUSE_THUNK]
  = { STATUS_EXEMPT, "thunk", "a thunk made by the compiler or the linker" },
  [CAUSE_SIGNAL_RETURN] = { STATUS_EXEMPT, "signal-return",
                            "the trampoline that ends a signal handler" },
  [CAUSE_SUPERSEDED] = { STATUS_EXEMPT, "superseded",
                         "the old copy of a function that BOLT has moved" },
  [CAUSE_SMALL_LEAF]
  = { STATUS_EXEMPT, "small-leaf",
      "a short function without a frame, by --small-leaves" },
};

enum status
cause_status (enum cause cause)
{
  return causes[cause].status;
}

const char *
status_name (enum status status)
{
  static const char *const names[STATUS_COUNT]
      = { "ok", "violation", "exempt", "unknown" };
  return names[status];
}

const char *
cause_name (enum cause cause)
{
  return causes[cause].name;
}

const char *
cause_meaning (enum cause cause)
{
  return causes[cause].meaning;
}

bool
cause_wrecks_trace (enum cause cause)
{
  return cause == CAUSE_CLOBBERED || cause == CAUSE_BAD_RECORD;
}

static int
severity (enum cause cause)
{
  return cause_wrecks_trace (cause)
         + (cause_status (cause) == STATUS_VIOLATION)
         + (cause_status (cause) != STATUS_EXEMPT);
}

int
verdict_compare (const struct verdict *a, const struct verdict *b)
{
  int order = severity (b->cause) - severity (a->cause);
  return order ? order : COMPARE (b->offending, a->offending);
}
