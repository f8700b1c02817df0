/* Between its save and its reload, ra is one more register for the body.
   From version 14 on, GCC keeps it for far jumps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc<14 } */
/* { dg-options "-O2 -frename-registers -mcmodel=medany" } */

long counter;

void
counts (void)
{
  counter++;
}
/* { dg-final { repaired counts } } */
/* { dg-final { has-lines counts {addi ra,.*} ... {ld s0,.*} } } */
