/* Exceptions pass through repaired functions, and restore their registers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require c++ } */

#include "test.h"

static int destroyed;

struct guard
{
  ~guard () { destroyed++; }
};

extern "C"
{
  OPAQUE long thrower (long x)
  {
    if (x % 100 != 13)
      return x + 1;
    throw 13L;
  }
  /* { dg-final { repaired thrower } } */

  OPAQUE long passes_through (long x)
  {
    if (x < 0)
      return 0;
    long first = twice (x);
    return first + thrower (first + 1);
  }

  OPAQUE long cleans_up (long x)
  {
    if (x < 0)
      return 0;
    guard scope;
    return passes_through (x);
  }
}

int
main ()
{
  long a = twice (1), b = twice (2), c = twice (3), caught = 0;
  for (long x = -1; x < 8; x++)
    try
      {
        cleans_up (x);
      }
    catch (long thrown)
      {
        caught += thrown;
      }
  EXPECT (caught == 13 && destroyed == 8 && a + b + c == 12);
  return 0;
}
