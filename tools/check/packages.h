/* Check each package in a process of its own, and add up what they find.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CHECK_PACKAGES_H
#define FPENFORCE_CHECK_PACKAGES_H

#include "check.h"

/* Those that SCAN has listed.  */
void packages_check (struct check *check, struct scan *scan);

#endif
