/* With -pg and -fsplit-stack, GCC calls mcount on the way back from
   __morestack, before there is a frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require runs:-fsplit-stack } */
/* { dg-options "-O2 -fsplit-stack -pg -mno-fentry -fno-shrink-wrap" } */

long step (long);

long
profiled (long x)
{
  return step (x);
}
/* { dg-final { checker-says profiled violation } } */
/* { dg-final { declined profiled unusual-frame } } */

__attribute__ ((no_split_stack)) long
unchecked (long x)
{
  return 3 * x;
}
/* { dg-final { repaired unchecked scheduled } } */

__attribute__ ((no_instrument_function)) long
unprofiled (long x)
{
  return 3 * x;
}
/* { dg-final { repaired unprofiled frameless-leaf } } */
