/* Call by every convention, and leave a function in every way.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <setjmp.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "conventions.h"
#include "test.h"

OPAQUE long
ping (long n)
{
  return pong (n);
}

int
main (void)
{
  struct pair pair = integers (1, 2, 3, 4, 5, 6);
  EXPECT (pair.a == 14 && pair.b == 32);
  struct floats floats = doubles (1, 2, 3, 4, 5, 6, 7, 8);
  EXPECT (floats.a == 10 && floats.b == 26);
  EXPECT (in_memory (9).a[8] == 9);
  EXPECT (extended (3) == __builtin_complex (3.0L, 2.0L));
  EXPECT (variadic (3, 1.0, 2.0, 4.0) == 7);
  EXPECT (on_stack (1, 2, 3, 4, 5, 6, 7, 8, 9, 10) == 26);
  EXPECT (other_abi (1, 2, 3, 4) == 10
          && other_abi_on_stack (1, 2, 3, 4, 5) == 5);
  vector ones = (vector){} + 1;
  EXPECT (vectors (ones, ones)[sizeof ones / sizeof ones[0] - 1] == 2);
  EXPECT (ping (TAIL_CALLS) == 7);

  static jmp_buf place;
  if (!setjmp (place))
    longjmp (place, integers (1, 0, 0, 0, 0, 0).a);

  int status;
  if (vfork () == 0)
    _exit (variadic (1, 3.0));
  EXPECT (wait (&status) > 0 && WEXITSTATUS (status) == 3);
  return 0;
}
