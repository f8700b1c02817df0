/* A guaranteed tail call stays one, with its teardown before it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require gcc>=15 } */

#include "test.h"

long odd (long, long);

OPAQUE long
even (long left, long sum)
{
  if (RARELY (left == 0))
    return twice (sum) + 1;
  __attribute__ ((musttail)) return odd (left - 1, sum + 1);
}
/* { dg-final { repaired even shrink-wrapped } } */

OPAQUE long
odd (long left, long sum)
{
  __attribute__ ((musttail)) return even (left - 1, sum);
}
/* { dg-final { repaired odd frameless-leaf } } */

int
main (void)
{
  /* Far more frames than would fit on the stack.  */
  EXPECT (even (20000000, 0) == 20000001);
  return 0;
}
