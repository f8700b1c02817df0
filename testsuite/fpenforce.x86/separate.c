/* GCC 16 sinks single register saves below the prologue; they stay there.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require gcc>=16 } */

#include "test.h"

OPAQUE long
three_speeds (long x)
{
  if (x < 0)
    return 0;
  long result = twice (x);
  if (RARELY (result > 100))
    {
      long a = twice (result), b = twice (a), c = twice (b);
      for (long i = 0; i < 3; i++)
        result += twice (a + i) - b + twice (c);
    }
  return result + 1;
}
/* { dg-final { repaired three_speeds shrink-wrapped } } */
/* { dg-final { plain-has-lines three_speeds {call.*} ... {movq %rbx, .*\(%r[sb]p\)} } } */
/* { dg-final { has-lines three_speeds {call.*} ... {movq %rbx, .*\(%r[sb]p\)} } } */
/* { dg-final { lacks-lines three_speeds {pushq %rbx} } } */

int
main (void)
{
  EXPECT (three_speeds (-1) == 0 && three_speeds (1) == 3);
  EXPECT (three_speeds (100) == 9807);
  return 0;
}
