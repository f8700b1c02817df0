/* On GCC 11, any optimize attribute forgets -fno-omit-frame-pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc<12 } */

long step (long);

__attribute__ ((optimize ("no-tree-vectorize"))) long
unrelated_option (long x)
{
  return step (x) + 1;
}
/* { dg-final { repaired unrelated_option omitted } } */
