/* A leaf with one page fault.  Macros name it and its caller, so that a
   profile tells which build was read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <unistd.h>

#include "touch.h"

static _Alignas(PAGE) char untouched[PAGE];

LEAF (LEAF_NAME)
CALLER (CALLER_NAME, LEAF_NAME)

/* With an argument, it says that it runs, and waits for a line before and
   after its work.  */
int
main (int argc, char **argv)
{
  char line;
  if (argc > 1 && (write (1, "\n", 1) != 1 || read (0, &line, 1) != 1))
    return 1;
  CALLER_NAME (untouched);
  /* `record' looks for new containers from time to time.  */
  return argc > 1 ? read (0, &line, 1) != 1 : usleep (200000);
}
