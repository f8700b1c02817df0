/* Probes before the record are floor, and so are the pieces of their bounds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fstack-check" } */

long fill (char *);

long
probed (long x)
{
  char buffer[100000];
  return x < 0 ? fill (0) + 2 : fill (buffer) + 1;
}
/* { dg-final { repaired probed } } */
/* { dg-final { has-lines probed {movk .*} ... {stp x29, x30.*} } } */
