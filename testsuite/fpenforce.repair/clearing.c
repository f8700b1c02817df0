/* -fzero-call-used-regs adds its code after the epilogue.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fzero-call-used-regs=all-gpr" } */

#include "test.h"

OPAQUE long
wrapped (long x)
{
  return x < 0 ? x : twice (x) + 1;
}
/* { dg-final { repaired wrapped } } */

OPAQUE void
empty (void)
{
}
/* { dg-final { repaired empty } } */

/* The register that this frame is left through must be cleared last.  */
OPAQUE long
realigned (long size)
{
  volatile char fixed[64] __attribute__ ((aligned (64))), variable[size];
  fixed[0] = variable[0] = 1;
  return twice (fixed[0] + variable[0]) + 1;
}
/* { dg-final { repaired realigned } } */

int
main (void)
{
  empty ();
  EXPECT (wrapped (-2) == -2 && wrapped (2) == 5 && realigned (9) == 5);
  return 0;
}
