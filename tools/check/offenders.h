/* Spell out the offending instructions of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_OFFENDERS_H
#define FPENFORCE_OFFENDERS_H

#include "analysis/judge.h"

/* An offending instruction, ready to be shown.  */
struct offender
{
  uint64_t address;
  enum cause cause;
  char text[256];
};

/* Find the next one in BODY from *INDEX on, which starts at zero.  */
bool offender_next (const struct body *body, size_t *index,
                    struct offender *offender);

#endif
