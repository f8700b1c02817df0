/* Realigned frames, with and without a register for the incoming arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "test.h"

#define ALIGNED __attribute__ ((aligned (128)))

OPAQUE long
misalignment (void *aligned, void *other)
{
  return (unsigned long)aligned % 128;
}

/* A variable array as well makes GCC realign before it builds the record.  */
OPAQUE long
realigns_first (long size)
{
  if (size <= 0)
    return -1;
  char fixed[8] ALIGNED, variable[size];
  return misalignment (fixed, variable) + 1;
}
/* { dg-final { repaired realigns_first shrink-wrapped } } */
/* { dg-final { has-lines realigns_first .cfi_startproc {leaq 8\(%rsp\), %r10} {.cfi.*} {andq.*} {pushq -8\(%r10\)} {pushq %rbp} } } */

OPAQUE long
realigns_after (long size)
{
  if (!RARELY (size > 0))
    return -1;
  char fixed[8] ALIGNED;
  return misalignment (fixed, 0) + 1;
}
/* { dg-final { repaired realigns_after shrink-wrapped } } */
/* { dg-final { slow-path-only realigns_after {andq.*%rsp} } } */

int
main (void)
{
  EXPECT (realigns_first (0) == -1 && realigns_first (5) == 1);
  EXPECT (realigns_after (0) == -1 && realigns_after (5) == 1);
  return 0;
}
