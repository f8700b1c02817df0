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

/* Some targets must move the pointer to a register that they jump through.  */
long
forwards_through (long (*function) (void))
{
  return function ();
}
/* { dg-final { checker-says forwards_through ok } } */

/* Some allocate a slot for the structure, though nothing is stored there.  */
struct pair
{
  char first, second;
};

void
ignores_structure (struct pair unused)
{
}
/* { dg-final { checker-says ignores_structure ok } } */

/* A move is a body.  */
long
forwards_second (long unused, long x, double y)
{
  return target (x, y);
}
/* { dg-final { repaired forwards_second omitted } } */
