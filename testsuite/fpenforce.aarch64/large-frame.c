/* Only the slow path needs the buffer, and the fiber has no room for it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2" } */

#include "fiber.h"
#include "test.h"

OPAQUE long
first (char *buffer)
{
  return *buffer = 1;
}

OPAQUE long
trace (long on)
{
  if (!RARELY (on))
    return 7;
  char buffer[65536];
  return first (buffer) + 1;
}
/* { dg-final { declined trace large-frame } } */

OPAQUE long
under_a_page (long on)
{
  if (!RARELY (on))
    return 7;
  char buffer[3000];
  return first (buffer) + 1;
}
/* { dg-final { repaired under_a_page shrink-wrapped } } */

static void
fast_paths (void)
{
  EXPECT (trace (0) == 7 && under_a_page (0) == 7);
}

int
main (void)
{
  run_on_fiber (fast_paths, 16384);
  EXPECT (trace (1) == 2 && under_a_page (1) == 2);
  return 0;
}
