/* x32 has 32-bit pointers, but pushes whole registers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -mx32" } */

int refill (int *);

int
takes (int *count)
{
  return *count > 0 ? --*count : refill (count) + 1;
}
/* { dg-final { repaired takes shrink-wrapped } } */
/* { dg-final { has-lines takes .cfi_startproc {pushq %rbp} ... {popq %rbp} ... {.cfi_def_cfa 7, 8} ret } } */
