/* Before GCC 16, a callee that saves no register does not save %rbp either.
   A frame pointer in its caller would come back wrecked.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc>=14 gcc<16 } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

__attribute__ ((no_callee_saved_registers)) long handler (long);

long
enters (long x)
{
  return handler (x) + x;
}
/* { dg-final { declined enters frame-register } } */
