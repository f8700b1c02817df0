/* Functions whose seventh argument is on the stack, for gdb to stop in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "test.h"

volatile long sink;

OPAQUE void
hoisted (long a, long b, long c, long d, long e, long f, long on_stack)
{
  if (!RARELY (a > 10))
    {
      sink = b; /* FAST */
      return;
    }
  sink = twice (a); /* SLOW */
  sink = b;
}

OPAQUE void
anchored (long a, long b, long c, long d, long e, long f, long on_stack)
{
  long derived = on_stack + 1;
  sink = a; /* LEAF */
  sink = b;
}

int
main (void)
{
  hoisted (1, 2, 0, 0, 0, 0, 71);
  hoisted (11, 3, 0, 0, 0, 0, 72);
  anchored (5, 4, 0, 0, 0, 0, 73);
  return 0;
}
