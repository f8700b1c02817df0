/* A function that preserves no register still keeps the frame chain.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require gcc>=16 } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

OPAQUE __attribute__ ((preserve_none)) long
handler (long a, long b, long c)
{
  return a < 0 ? 0 : twice (a) + twice (b) + twice (c) + a * b * c;
}
/* { dg-final { repaired handler omitted } } */

OPAQUE long
enters (long x)
{
  return handler (x, 2, 3) + x;
}
/* { dg-final { repaired enters omitted } } */

int
main (void)
{
  EXPECT (enters (-1) == -1 && enters (1) == 19);
  return 0;
}
