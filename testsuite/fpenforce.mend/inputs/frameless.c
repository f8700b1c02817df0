/* The part of shapes.c that is built without frame pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "touch.h"

void hidden_leaf (char *page), deep_leaf (char *page);

/* These leave the frame register alone, and so no trace in a chain.  */
CALLER (frameless_middle, hidden_leaf)
CALLER (frameless_relay, deep_leaf)
