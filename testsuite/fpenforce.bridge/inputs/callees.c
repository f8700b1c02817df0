/* What callers.c calls, in a unit of its own.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdarg.h>

#include "conventions.h"

struct pair
integers (long a, long b, long c, long d, long e, long f)
{
  return (struct pair){ a + 2 * b + 3 * c, d + 2 * e + 3 * f };
}
struct floats
doubles (double a, double b, double c, double d, double e, double f, double g,
         double h)
{
  return (struct floats){ a + b + c + d, e + f + g + h };
}
struct big
in_memory (long x)
{
  return (struct big){ .a[8] = x };
}
_Complex long double
extended (long x)
{
  return __builtin_complex ((long double)x, 2.0L);
}
long
on_stack (long a, long b, long c, long d, long e, long f, long g, long h,
          long i, long j)
{
  return g + i + j;
}
vector
vectors (vector a, vector b)
{
  return a + b;
}
long
pong (long n)
{
  return n ? ping (n - 1) : 7;
}
OTHER_ABI long
other_abi_on_stack (long a, long b, long c, long d, long e)
{
  return e;
}

/* Under ms_abi, these copies are in the space that the caller sets aside.  */
OTHER_ABI long
other_abi (volatile long a, volatile double b, volatile long c,
           volatile long d)
{
  return a + b + c + d;
}

double
variadic (int count, ...)
{
  va_list list;
  va_start (list, count);
  double sum = 0;
  while (count--)
    sum += va_arg (list, double);
  va_end (list);
  return sum;
}
