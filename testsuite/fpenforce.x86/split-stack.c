/* Nothing may be pushed before the __morestack check.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require runs:-fsplit-stack } */
/* { dg-options "-O2 -fsplit-stack" } */

#include "test.h"

OPAQUE long
descends (long depth)
{
  if (depth == 0)
    return 0;
  volatile char ballast[3000];
  ballast[0] = 1;
  return descends (depth - 1) + twice (ballast[0]);
}
/* { dg-final { repaired descends shrink-wrapped } } */
/* { dg-final { has-lines descends .cfi_startproc {(lea|cmp).*%rsp.*} } } */
/* { dg-final { repaired twice frameless-leaf } } */

OPAQUE long
variadic (int count, ...)
{
  __builtin_va_list arguments;
  __builtin_va_start (arguments, count);
  long sum = 0;
  while (count--)
    sum += __builtin_va_arg(arguments, long);
  __builtin_va_end (arguments);
  return sum;
}

/* The scheduler puts a zero, as for __morestack, among the setup.  */
OPAQUE long
sums_array (long size)
{
  if (size <= 0)
    return 0;
  volatile char array[size];
  return array[0] = 1;
}
/* { dg-final { repaired sums_array } } */

OPAQUE long
forwards (long x)
{
  return twice (x);
}
/* { dg-final { untouched forwards } } */

OPAQUE void
empty (void)
{
}
/* { dg-final { untouched empty } } */

int
main (void)
{
  EXPECT (descends (5000) == 10000);
  EXPECT (variadic (7, 1L, 1L, 1L, 1L, 1L, 1L, 4L) == 10);
  return 0;
}
