/* Time spent on the floor of tiny functions, in stubs, in glibc's assembly,
   and under a library that has no frame pointers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <string.h>
#include <time.h>

#include "touch.h"

void cutter (void (*callback) (void));

static char text[256] = "some text";
static volatile size_t sink;

APART size_t
tiny (size_t value)
{
  return value + 3;
}

APART void
add_up (void)
{
  for (int i = 0; i < 100000; i++)
    sink += tiny (i);
}

APART void
measure (void)
{
  for (int i = 0; i < 100000; i++)
    sink += strlen (text + i % 8);
}

APART void
called_back (void)
{
  for (int i = 0; i < 100000; i++)
    sink++;
}

int
main (void)
{
  while (clock () < CLOCKS_PER_SEC / 2)
    {
      add_up ();
      measure ();
      cutter (called_back);
    }
  return 0;
}
