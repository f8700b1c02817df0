/* A callee that saves no register, and its caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require gcc>=14 } */

#include "test.h"

OPAQUE __attribute__ ((no_callee_saved_registers)) long
handler (long a, long b)
{
  return a < 0 ? 0 : twice (a) + twice (b) + a * b;
}
/* { dg-final { checker-says handler ok } } */

OPAQUE long
enters (long x)
{
  return x == 5 ? 0 : handler (x, 2) + x;
}
/* { dg-final { checker-says enters ok } } */

int
main (void)
{
  EXPECT (enters (-1) == -1 && enters (1) == 9 && enters (5) == 0);
  return 0;
}
