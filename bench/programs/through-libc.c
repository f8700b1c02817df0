/* Spends its time in the C library: in malloc, in qsort with a comparison of
   its own, and in the vDSO.  The arguments are the rounds, and the kilobytes
   of stack to use up first.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define APART __attribute__ ((noinline))

enum
{
  BLOCKS = 4096,
  KEYS = 64
};

static APART void
churn_heap (void)
{
  static void *blocks[BLOCKS];
  for (unsigned i = 0; i < BLOCKS; i++)
    {
      void **block = &blocks[i * 1237 % BLOCKS];
      free (*block);
      *block = malloc (16 + i % 3000);
    }
}

static int
compare_keys (const void *left, const void *right)
{
  return *(const int *)left - *(const int *)right;
}

static APART int
sort_keys (void)
{
  int keys[KEYS];
  for (int round = 0; round < 100; round++)
    {
      for (int i = 0; i < KEYS; i++)
        keys[i] = (round + 29 * i) % KEYS;
      qsort (keys, KEYS, sizeof *keys, compare_keys);
    }
  return keys[KEYS - 1];
}

static APART void
read_clock (void)
{
  struct timespec now;
  for (int i = 0; i < 8000; i++)
    clock_gettime (CLOCK_MONOTONIC, &now);
}

/* NOLINTBEGIN(misc-no-recursion) */
static APART long
descend (long depth, long rounds)
{
  volatile long sums[128] = { 0 };
  if (depth > 0)
    sums[0] = descend (depth - 1, rounds);
  while (depth == 0 && rounds-- > 0)
    {
      churn_heap ();
      sums[0] += sort_keys ();
      read_clock ();
    }
  return sums[0];
}
/* NOLINTEND(misc-no-recursion) */

int
main (int argc, char **argv)
{
  printf ("%ld\n", descend (argc > 2 ? strtol (argv[2], NULL, 10) : 0,
                            argc > 1 ? strtol (argv[1], NULL, 10) : 1));
  return 0;
}
