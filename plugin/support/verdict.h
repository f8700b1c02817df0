/* What the plugin can say of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_VERDICT_H
#define FPENFORCE_VERDICT_H

#include <stdbool.h>

enum status
{
  STATUS_OK,
  STATUS_REPAIRED,
  STATUS_EXEMPT,
  STATUS_VIOLATION
};

enum cause
{
  CAUSE_NONE,

  /* What GCC does, and the plugin repairs.  */
  CAUSE_OMITTED,
  CAUSE_FRAMELESS_LEAF,
  CAUSE_SHRINK_WRAPPED,
  CAUSE_SCHEDULED,

  /* What stands in the way of a repair.  */
  CAUSE_FRAME_REGISTER,
  CAUSE_ASM_REGISTERS,
  CAUSE_ASM_STACK,
  CAUSE_LARGE_FRAME,
  CAUSE_STATIC_CHAIN,
  CAUSE_NO_TRIAL,
  CAUSE_UNUSUAL_FRAME,

  /* Why a function is exempt.  */
  CAUSE_NAKED,
  CAUSE_MS_HOOK_PROLOGUE,
  CAUSE_OMIT_ATTRIBUTE,
  CAUSE_EXCLUDED,
  CAUSE_SMALL_LEAF,
  CAUSE_UNSUPPORTED_TARGET
};

struct cause_text
{
  const char *name;    /* In reports; never changes once released.  */
  const char *reason;  /* Completes "F runs code outside its frame: ".  */
  const char *culprit; /* Said at the source line that explains it.  */
  const char *cure;
};

const char *status_name (enum status);
const struct cause_text *describe_cause (enum cause);

/* What to do about a violation, which an audit found if AUDITED.  */
const char *describe_cure (enum cause, bool audited);

#endif
