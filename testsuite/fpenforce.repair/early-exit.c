/* Shrink-wrapped functions, with each kind of frameless way out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "test.h"

OPAQUE long
returns_early (long x)
{
  if (x < 0)
    return -1;
  return twice (x) + 1;
}
/* { dg-final { repaired returns_early shrink-wrapped } } */

OPAQUE long
tail_calls_early (long x)
{
  if (x < 0)
    return twice (-x);
  return twice (x) + 1;
}
/* { dg-final { repaired tail_calls_early shrink-wrapped } } */

OPAQUE long
many_exits (long x, long *out)
{
  if (x == 1)
    return *out;
  if (x == 2)
    return twice (*out);
  if (x == 3)
    return *out = 9;
  return twice (x) + 1;
}
/* { dg-final { repaired many_exits shrink-wrapped } } */

/* The first block is a loop head: the setup must not land inside it.  */
OPAQUE long
starts_with_loop (volatile long *counter)
{
  while (--*counter > 0)
    ;
  if (RARELY (*counter < 0))
    return twice (*counter) + 1;
  return 0;
}
/* { dg-final { repaired starts_with_loop shrink-wrapped } } */

/* The only call never returns, so GCC writes no epilogue at all.  */
OPAQUE long
checks (long x)
{
  if (x < 0)
    __builtin_abort ();
  return x + 1;
}
/* { dg-final { repaired checks shrink-wrapped } } */

int
main (void)
{
  long cell = 4, counter = 1000000;
  EXPECT (returns_early (-5) == -1 && returns_early (5) == 11);
  EXPECT (tail_calls_early (-5) == 10 && tail_calls_early (5) == 11);
  EXPECT (many_exits (1, &cell) == 4 && many_exits (2, &cell) == 8);
  EXPECT (many_exits (3, &cell) == 9 && many_exits (4, &cell) == 9);
  EXPECT (starts_with_loop (&counter) == 0);
  EXPECT (starts_with_loop (&counter) == -1);
  EXPECT (checks (1) == 2);
  return 0;
}
