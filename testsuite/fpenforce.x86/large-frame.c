/* Only the slow path needs the buffer, and the fiber has no room for it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fstack-clash-protection" } */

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
/* { dg-final { repaired trace shrink-wrapped } } */
/* { dg-final { slow-path-only trace {^sub} } } */

/* Its record comes after the realignment, and cannot be hoisted alone.  */
OPAQUE long
realigned (long on)
{
  if (!RARELY (on))
    return 7;
  _Alignas(64) char buffer[65536];
  return first (__builtin_alloca (on)) + first (buffer);
}
/* { dg-final { declined realigned large-frame } } */

static void
fast_paths (void)
{
  EXPECT (trace (0) == 7 && realigned (0) == 7);
}

int
main (void)
{
  run_on_fiber (fast_paths, 16384);
  EXPECT (trace (1) == 2 && realigned (1) == 2);
  return 0;
}
