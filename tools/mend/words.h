/* Read missing callers from a sample's copy of the top of the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_WORDS_H
#define FPENFORCE_MEND_WORDS_H

#include "returns.h"

typedef VECTOR (uint64_t) address_list;

/* Append to CALLERS the return addresses that the chain of SAMPLE skips, as
   far as its stack words go.  TOP is where it was taken.  Return whether these
   are all.  If the chain IS_CUT there, stop at the code that cut it.  */
bool read_callers (struct graph *graph, struct view view,
                   const struct sample *sample, struct location top,
                   bool is_cut, address_list *callers);

#endif
