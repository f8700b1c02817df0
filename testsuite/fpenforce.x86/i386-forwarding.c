/* On i386, passing stack arguments on unchanged is no body either.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -m32 -fno-pie" } */

int target (int, int);

int
forwards (int a, int b)
{
  return target (a, b);
}
/* { dg-final { untouched forwards } } */
