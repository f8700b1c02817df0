/* So does a global register variable.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

register long *machine __asm__("rbp");

long
unrelated (long x)
{
  return x + 1;
}
/* { dg-final { declined unrelated frame-register } } */
