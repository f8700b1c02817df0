/* A leaf that keeps the argument register of a realignment it does not need.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require cpu:avx2 } */
/* { dg-options "-O2 -mavx2 -mforce-drap" } */

#include "test.h"

typedef long vector __attribute__ ((vector_size (32)));

OPAQUE long
reads_stack_argument (vector *v, long b, long c, long d, long e, long f,
                      long on_stack)
{
  *v += *v;
  return on_stack;
}
/* { dg-final { repaired reads_stack_argument } } */

OPAQUE void
doubles (vector *v)
{
  *v += *v;
}
/* { dg-final { repaired doubles frameless-leaf } } */

int
main (void)
{
  vector v = { 3 };
  doubles (&v);
  EXPECT (reads_stack_argument (&v, 0, 0, 0, 0, 0, 41) == 41 && v[0] == 12);
  return 0;
}
