/* Where the kernel has put the caller back already.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_UPROBE_H
#define FPENFORCE_MEND_UPROBE_H

#include "perf/images.h"

/* Is RECORDING from a kernel that is known to do so?  */
bool kernel_adds_callers (const struct recording *recording);

/* Is SAMPLE, taken at TOP, a hit of a uprobe at which such a kernel does?  */
bool is_uprobe_at_entry (const struct sample *sample, struct location top);

#endif
