/* Spends its time in the C library: in malloc, in qsort with a comparison of
   its own, and in the vDSO.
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

int
main (int argc, char **argv)
{
  long sum = 0;
  for (long left = argc > 1 ? strtol (argv[1], NULL, 10) : 1; left > 0; left--)
    {
      churn_heap ();
      sum += sort_keys ();
      read_clock ();
    }
  printf ("%ld\n", sum);
  return 0;
}
