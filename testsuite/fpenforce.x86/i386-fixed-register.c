/* With one register fixed, even GCC's own code may need the frame register.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc<13 } */
/* { dg-options "-O2 -m32 -march=i686 -fPIC -ffixed-esi -fomit-frame-pointer" } */

long long slots[9];

int
swaps (int i, long long old, long long new)
{
  return __sync_bool_compare_and_swap (slots + i, old, new);
}
/* { dg-final { declined swaps frame-register } } */

int
adds (int a, int b)
{
  return a + b;
}
/* { dg-final { repaired adds omitted } } */
