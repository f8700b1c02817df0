/* Which calls go through a bridge.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_BRIDGING_H
#define FPENFORCE_BRIDGING_H

#include "plan/plan.h"

/* Note on the unit's functions if it is freestanding, which lto1 cannot tell
   from its options.  */
void mark_freestanding_functions ();

/* Whether the user wants calls of the symbol CALLEE bridged.  */
bool bridge_wanted_p (rtx callee);

/* Why CALL of CALLEE has to stay as it is, or null.  */
const char *why_no_bridge (rtx_insn *call, rtx callee, const function_plan &);

/* The attributes of the type of the symbol CALLEE.  */
tree callee_attributes (rtx callee);

#endif
