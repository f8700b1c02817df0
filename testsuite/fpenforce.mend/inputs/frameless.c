/* The part of shapes.c that is built without frame pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "touch.h"

void hidden_leaf (char *page);

/* Leaves the frame register alone, and so no trace in a chain.  */
APART void
frameless_middle (char *page)
{
  hidden_leaf (page);
  STAY ();
}
