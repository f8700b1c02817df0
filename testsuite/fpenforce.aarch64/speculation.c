/* The caller passes its speculation state in the stack pointer, which must be
   read before the prologue moves it.  Barriers follow indirect jumps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -mtrack-speculation -mharden-sls=all -fstack-clash-protection" } */

#include "test.h"

OPAQUE long
branches (long x)
{
  return x < 0 ? 0 : twice (x) + 1;
}
/* { dg-final { repaired branches scheduled } } */
/* { dg-final { has-lines branches {cmp sp, 0} ... {mov x29, sp} ... {cmp x0, 0} } } */

/* The state must be out of the flags before the loop that probes.  */
OPAQUE long
probes (long x)
{
  volatile char large[1 << 20];
  large[x] = 3;
  return twice (large[x]) + 1;
}
/* { dg-final { checker-says probes ok } } */
/* { dg-final { has-lines probes {cmp sp, 0} ... {csetm .*} ... {str xzr, .*} } } */

OPAQUE long
forwards_through (long (*function) (long), long x)
{
  return function (x + 1);
}
/* { dg-final { checker-says forwards_through ok } } */

int
main (void)
{
  EXPECT (branches (-1) == 0 && branches (1) == 3 && probes (9) == 7);
  EXPECT (forwards_through (branches, 1) == 5);
  return 0;
}
