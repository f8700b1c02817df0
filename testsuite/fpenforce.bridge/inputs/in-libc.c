/* Spend a moment in the C library's frameless routines, by call and tail call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <string.h>
#include <unistd.h>

#include "test.h"

static char from[2000] = "frame pointers", to[2000];

OPAQUE long
copies (long size)
{
  return memcpy (to, from, size) != to;
}
OPAQUE long
measures (const char *text)
{
  return strlen (text);
}
OPAQUE long
compares (void)
{
  return 2 * memcmp (to, from, sizeof to);
}
OPAQUE long
writes (void)
{
  return write (-1, to, 1) + 1;
}

OPAQUE long
works (void)
{
  return copies (sizeof to) + measures (to) + compares () + writes ();
}

int
main (void)
{
  return works () != 14;
}
