/* Leaves that need no stack, as GCC compiles them when asked for nothing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

OPAQUE unsigned
count_bits (unsigned x)
{
  unsigned count = 0;
  for (; x; x >>= 1)
    count += x & 1;
  return count;
}
/* { dg-final { repaired count_bits omitted } } */

OPAQUE long
adjusts_then_jumps (long x)
{
  return twice (x - 3);
}
/* { dg-final { repaired adjusts_then_jumps omitted } } */

/* The entry leads to an empty block, and then to the loop.  */
void
spins (volatile int *counter)
{
  for (;;)
    ++*counter;
}
/* { dg-final { repaired spins omitted } } */

void
hangs (void)
{
  for (;;)
    ;
}
/* { dg-final { repaired hangs omitted } } */

void
traps (void)
{
  __builtin_trap ();
}
/* { dg-final { repaired traps omitted } } */

int
main (void)
{
  EXPECT (count_bits (0xf0f) == 8 && adjusts_then_jumps (5) == 4);
  return 0;
}
