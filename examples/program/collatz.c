/* A hot leaf function, which GCC alone would run with no frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "collatz.h"

unsigned
collatz_steps (unsigned long n)
{
  unsigned steps = 0;
  for (; n > 1; steps++)
    n = n % 2 ? 3 * n + 1 : n / 2;
  return steps;
}
