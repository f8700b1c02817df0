/* A program to sample, whose calls are so short that most of each is floor.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

__attribute__ ((noinline)) unsigned long
next_number (unsigned long n)
{
  return n % 2 ? 3 * n + 1 : n / 2;
}

__attribute__ ((noinline)) long
count_steps (unsigned long n)
{
  long steps = 0;
  for (; n != 1; steps++)
    n = next_number (n);
  return steps;
}

int
main (int argc, char **argv)
{
  long limit = argc > 1 ? strtol (argv[1], NULL, 10) : 2000000, steps = 0;
  for (long n = 1; n <= limit; n++)
    steps += count_steps (n);
  printf ("%ld\n", steps);
  return 0;
}
