/* Jumps that load the frame register with another function's value.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

static void *buffer[5];
static volatile int last_seen;

/* Where GCC gives this a frame anyway, it does so only for the jump.  */
OPAQUE void
jumps_back (int x)
{
  if (x < 0)
    return;
  last_seen = x;
  __builtin_longjmp (buffer, 1);
}
/* { dg-final { repaired jumps_back } } */

OPAQUE int
leaves_nested (int x)
{
  __label__ out;
  OPAQUE void inner (void)
  {
    if (x)
      goto out;
  }
  inner ();
  return 1;
out:
  return 2;
}

int
main (void)
{
  if (__builtin_setjmp (buffer) == 0)
    jumps_back (7);
  EXPECT (last_seen == 7 && leaves_nested (0) == 1 && leaves_nested (1) == 2);
  return 0;
}
