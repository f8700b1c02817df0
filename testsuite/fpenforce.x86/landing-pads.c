/* The landing pad and the patch area come first, then the push.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fcf-protection=full -fpatchable-function-entry=2" } */

long step (long);

long
wrapped (long x)
{
  return x < 0 ? 0 : step (x) + 1;
}
/* { dg-final { repaired wrapped shrink-wrapped } } */
/* { dg-final { has-lines wrapped endbr64 nop nop {pushq %rbp} } } */

void
empty (void)
{
}
/* { dg-final { untouched empty } } */
