/* Drive examples/cases/free-list.c: after the first few, every call is a hit.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

enum
{
  GRANULE = 16,
  SIZES_USED = 8
};

struct block
{
  struct block *next;
};

extern __thread struct block *free_lists[];
void *allocate (size_t size);

static long misses;

void *
arena_acquire (void)
{
  return NULL;
}

void *
arena_carve (void *arena, size_t size)
{
  (void)arena;
  misses++;
  return malloc (size);
}

void
arena_release (void *arena)
{
  (void)arena;
}

int
main (int argc, char **argv)
{
  unsigned long calls = argc > 1 ? strtoul (argv[1], NULL, 10) : 1;
  for (unsigned long i = 0; i < calls; i++)
    {
      size_t size_class = 1 + i % SIZES_USED;
      struct block *block = allocate (size_class * GRANULE);
      block->next = free_lists[size_class];
      free_lists[size_class] = block;
    }
  printf ("%ld misses\n", misses);
  return 0;
}
