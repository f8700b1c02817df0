/* Under -fsplit-stack, the rest of the prologue is still no part of the check.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require runs:-fsplit-stack } */
/* { dg-options "-O2 -fsplit-stack -mtune=k8" } */

void fill (char *);

/* The scheduler loads the size of the frame between the push and the mov.  */
long
huge (long x)
{
  char buffer[3000000000];
  fill (buffer);
  return x + 1;
}
/* { dg-final { plain-has-lines huge {pushq %rbp} ... {movabsq .*} ... {movq %rsp, %rbp} } } */
/* { dg-final { repaired huge scheduled } } */
