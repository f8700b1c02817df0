/* The part of shapes.c that is in a shared library, or is opened as one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "touch.h"

LEAF (library_leaf)

APART void
library_caller (char *page)
{
  library_leaf (page);
  touch (page + PAGE);
  STAY ();
}

APART void
library_nothing (void)
{
}
