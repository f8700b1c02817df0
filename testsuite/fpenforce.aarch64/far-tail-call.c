/* The load of a tail call's address appears only in register allocation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fomit-frame-pointer -fPIC -fno-plt" } */

long elsewhere (long);
__attribute__ ((visibility ("hidden"))) long nearby (long);

long
through_table (long x)
{
  return elsewhere (x);
}
/* { dg-final { repaired through_table omitted } } */

long
directly (long x)
{
  return nearby (x);
}
/* { dg-final { untouched directly } } */
