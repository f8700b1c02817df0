/* Functions with cold parts, among others without.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cstdio>
#include <cstdlib>

#define KEPT __attribute__ ((noipa))

struct guard
{
  KEPT ~guard () { puts (""); }
};

KEPT long
triple (long x)
{
  return 3 * x;
}

KEPT long
may_throw (long x)
{
  if (x == 77)
    throw 1;
  return x + 1;
}

KEPT long
cleans_up (long x)
{
  guard on_exit;
  return may_throw (x);
}

/* Only its jump table leads to the cold part.  */
KEPT long
dispatch (unsigned x)
{
  switch (x)
    {
    case 0:
      return triple (1) + 1;
    case 1:
      return may_throw (2) + 2;
    case 2:
      abort ();
    case 3:
      return cleans_up (3) + 3;
    case 4:
      return triple (4) * 5;
    case 5:
      return triple (5) * 7;
    default:
      __builtin_unreachable ();
    }
}

int
main (int argc, char **)
{
  return triple (argc) + cleans_up (argc) + dispatch (argc) == 0;
}
