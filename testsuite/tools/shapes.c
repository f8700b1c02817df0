/* A program of many shapes of function, which checks its own results.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <setjmp.h>
#include <stdarg.h>

#include "test.h"

static volatile long sink;
static jmp_buf escape;
static __thread long per_thread;

OPAQUE long
early_return (long x)
{
  return x < 0 ? -1 : twice (x) + 1;
}

OPAQUE long
saves_registers (long x, long y)
{
  if (!RARELY (x > 2))
    return y;
  long a = twice (x), b = twice (y);
  return a * twice (b) + b + x;
}

OPAQUE void
two_exits (long x, long *flag)
{
  if (x < 0)
    {
      *flag = 2;
      return;
    }
  long first = twice (x);
  sink = first + twice (first);
}

OPAQUE long
tail_calls (long x, long (*function) (long))
{
  if (x & 1)
    return function (x);
  if (x & 2)
    return twice (x + 1);
  return function (twice (x) + 1);
}

OPAQUE long
switches (long x)
{
  switch (x)
    {
    case 0:
      return sink = 5;
    case 1:
      return twice (x) + 1;
    case 2:
      return twice (7);
    case 3:
      return ++per_thread;
    case 4:
      return x * sink;
    default:
      return -x;
    }
}

OPAQUE long
recurses (long n)
{
  return n < 2 ? n : recurses (n - 1) + recurses (n - 2);
}

OPAQUE long
variadic (int count, ...)
{
  va_list arguments;
  long sum = 0;
  va_start (arguments, count);
  while (count-- > 0)
    sum += va_arg (arguments, long);
  va_end (arguments);
  return sum;
}

OPAQUE long
uses_stack (long size)
{
  if (size <= 0)
    return 0;
  volatile char fixed[3000], variable[size];
  fixed[0] = variable[size - 1] = 2;
  return twice (fixed[0] + variable[size - 1]);
}

OPAQUE long
large_frame (long x)
{
  volatile unsigned char bytes[70000];
  bytes[x & 7] = 1;
  return twice (bytes[x & 7]);
}

OPAQUE double
floats (double x, double y)
{
  return x > y ? x / 2 : (double)twice ((long)y) * x;
}

OPAQUE __attribute__ ((cold)) void
gives_up (void)
{
  longjmp (escape, 1);
}

OPAQUE long
has_cold_part (long x)
{
  if (x == 99)
    gives_up ();
  return x + 1;
}

static long
exercise (long x)
{
  long flag = 0;
  two_exits (x, &flag);
  return flag + early_return (x) + saves_registers (x, 3)
         + tail_calls (x, early_return) + switches (x) + recurses (x)
         + variadic (3, x, 1L, 2L) + uses_stack (x) + large_frame (x)
         + (long)floats ((double)x, 2) + has_cold_part (x);
}

int
main (void)
{
  long sum = 0;
  for (long x = -2; x < 7; x++)
    sum += exercise (x);
  EXPECT (sum == 874);
  if (setjmp (escape) == 0)
    return has_cold_part (99) != 0;
  return 0;
}
