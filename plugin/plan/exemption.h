/* Which functions are deliberately left alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_EXEMPTION_H
#define FPENFORCE_EXEMPTION_H

#include "rtl/gcc-headers.h"
#include "rtl/c-parts.h"

/* Why FUNCTION is exempt, or CAUSE_NONE.  */
cause find_exemption (tree function);

/* FUNCTION's symbol in the object file.  */
const char *symbol_name (tree function);

/* Whether GLOBS match SYMBOL, or another name of its FUNCTION, if known.  */
bool function_named_p (const globs &, const char *symbol, tree function);

/* A bridge is the plugin's own, and never exempt.  It has this attribute,
   whose value stands for its callee.  */
#define BRIDGE_MARK "fpenforce bridge"
tree bridged_callee (tree function);

#endif
