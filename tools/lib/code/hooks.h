/* Find the functions that open with a call of a tracing hook of any name.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_HOOKS_H
#define FPENFORCE_CODE_HOOKS_H

#include "code/function.h"

/* Set OPENS_WITH_HOOK.  Exemptions have been settled.  */
void hooks_find (const struct binary *binary, function_list *functions);

#endif
