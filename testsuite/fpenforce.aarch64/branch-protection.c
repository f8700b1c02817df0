/* Pointer authentication and landing pads are floor.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -mbranch-protection=standard -momit-leaf-frame-pointer" } */

#include "test.h"

OPAQUE long
wrapped (long x)
{
  return x < 0 ? 0 : twice (x) + 1;
}
/* { dg-final { repaired wrapped shrink-wrapped } } */

/* Once x30 is on the stack, it must be signed.  */
OPAQUE long
leaf (long x)
{
  return x + 5;
}
/* { dg-final { repaired leaf omitted } } */
/* { dg-final { has-lines leaf {.*paciasp} ... {stp x29, x30.*} ... {ldp x29, x30.*} ... {.*autiasp} } } */

int
main (void)
{
  EXPECT (wrapped (-1) == 0 && wrapped (1) == 3 && leaf (1) == 6);
  return 0;
}
