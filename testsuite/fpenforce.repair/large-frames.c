/* Frames that are probed, sized at run time, or hold outgoing arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fstack-clash-protection" } */

#include "test.h"

OPAQUE long
fill (char *buffer, long size)
{
  __builtin_memset (buffer, 1, size);
  return buffer[size - 1];
}

#define WITH_BUFFER(name, size)                                               \
  OPAQUE long name (long x)                                                   \
  {                                                                           \
    if (x <= 0)                                                               \
      return 0;                                                               \
    char buffer[size];                                                        \
    return fill (buffer, size) + 1;                                           \
  }

WITH_BUFFER (small, 48)
WITH_BUFFER (nearly_a_page, 3000)
WITH_BUFFER (variable, x)

OPAQUE long
huge (long x)
{
  char buffer[300000];
  return fill (buffer, x) + 1;
}
/* { dg-final { repaired small } } */
/* { dg-final { repaired nearly_a_page } } */
/* { dg-final { checker-says huge ok } } */
/* { dg-final { checker-says variable ok } } */

OPAQUE long
eleventh (long a, long b, long c, long d, long e, long f, long g, long h,
          long i, long j, long k)
{
  return k;
}

OPAQUE long
passes_on_stack (long x)
{
  if (x < 0)
    return 0;
  return eleventh (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, x) + 1;
}
/* { dg-final { repaired passes_on_stack } } */

int
main (void)
{
  EXPECT (small (0) + nearly_a_page (0) + variable (0) == 0);
  EXPECT (small (1) + nearly_a_page (1) + huge (300000) + variable (70000)
          == 8);
  EXPECT (passes_on_stack (-1) == 0 && passes_on_stack (6) == 7);
  return 0;
}
