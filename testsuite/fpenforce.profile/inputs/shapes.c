/* Functions whose floor, or whose body, could mislead the floor rule.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <setjmp.h>

/* Weak functions are neither inlined nor specialised.  */
#define SEPARATE __attribute__ ((weak))

static volatile long sink;

SEPARATE void
empty (void)
{
}

SEPARATE long
leaf (long n)
{
  return n * 3;
}

SEPARATE long
shrink_wrapped (long n)
{
  return n % 2 ? n : leaf (n) + 1;
}

SEPARATE long
recursive (long n) /* NOLINT(misc-no-recursion) */
{
  if (n > 0)
    sink = recursive (n - 1);
  return sink + 1;
}

SEPARATE long
tail_caller (long n)
{
  return leaf (n + sink);
}

SEPARATE long
seventh (long a, long b, long c, long d, long e, long f, void *g)
{
  return a + b + c + d + e + f + (g != 0);
}

/* This has a push %rbp in its body.  */
SEPARATE long
passes_its_frame (long n)
{
  return seventh (n, n, n, n, n, n, __builtin_frame_address (0)) + 1;
}

/* With -fcf-protection, this has an endbr64 in its body.  */
SEPARATE long
returns_twice (void)
{
  jmp_buf place;
  if (setjmp (place) == 0)
    longjmp (place, 1);
  return sink;
}

int
main (void)
{
  empty ();
  sink = shrink_wrapped (1) + shrink_wrapped (2) + recursive (3);
  sink = tail_caller (4) + passes_its_frame (5) + returns_twice ();
  return 0;
}
