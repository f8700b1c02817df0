/* Which routines are called from more than one function of a binary.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_CENSUS_H
#define FPENFORCE_MEND_CENSUS_H

#include "graph.h"

/* Does no other function in the binary of CALLER call CALLEE or jump to it? */
bool is_only_caller (struct graph *graph, const struct routine *caller,
                     const struct routine *callee);

#endif
