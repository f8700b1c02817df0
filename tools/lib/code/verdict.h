/* What can be said of a function, and why.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_VERDICT_H
#define FPENFORCE_VERDICT_H

#include <stdbool.h>
#include <stddef.h>

enum status
{
  STATUS_OK,
  STATUS_VIOLATION,
  STATUS_EXEMPT,
  STATUS_UNKNOWN,
  STATUS_COUNT
};

/* Each cause implies a status.  The worst come first.  */
enum cause
{
  CAUSE_NONE,
  CAUSE_CLOBBERED,
  CAUSE_BAD_RECORD,
  CAUSE_NO_FRAME,
  CAUSE_LATE_SETUP,
  CAUSE_EARLY_TEARDOWN,
  CAUSE_UNDECODABLE,
  CAUSE_OVERLAPPING,
  CAUSE_NO_BOUNDARIES,
  CAUSE_NO_ENTRY,
  CAUSE_MAYBE_THUNK,
  CAUSE_START_UP,
  CAUSE_PLT,
  CAUSE_THUNK,
  CAUSE_SIGNAL_RETURN,
  CAUSE_SUPERSEDED,
  CAUSE_SMALL_LEAF,
  CAUSE_COUNT
};

struct verdict
{
  enum cause cause;
  size_t instructions; /* Those that can be reached.  */
  size_t offending;
};

enum status cause_status (enum cause cause);
const char *status_name (enum status status);
const char *cause_name (enum cause cause);
const char *cause_meaning (enum cause cause);

/* Does it spoil the rest of a trace, and not just lose one caller?  */
bool cause_wrecks_trace (enum cause cause);

/* For sorting, worst first.  */
int verdict_compare (const struct verdict *a, const struct verdict *b);

#endif
