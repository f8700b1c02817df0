/* A lone return or tail jump has no body, and gets no frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

long target (long, double);

void
does_nothing (void)
{
}
/* { dg-final { untouched does_nothing } } */

long
forwards (long x, double y)
{
  return target (x, y);
}
/* { dg-final { untouched forwards } } */

/* A move is a body.  */
long
forwards_second (long unused, long x, double y)
{
  return target (x, y);
}
/* { dg-final { repaired forwards_second omitted } } */
