/* -ffixed-rbp takes the register from every function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fomit-frame-pointer -ffixed-rbp" } */

long step (long);

long
calls (long x)
{
  return step (x) + 1;
}
/* { dg-final { declined calls frame-register } } */
