/* A toy page store, to be profiled.  Which caller of checksum costs more?
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

/* In a real program these functions would be in files of their own.  */
#define SEPARATE __attribute__ ((noinline))

enum
{
  PAGES = 64,
  PAGE_SIZE = 1024,
  REPLICAS = 3,
  QUERIES = 1000
};

struct page
{
  unsigned char bytes[PAGE_SIZE];
  unsigned sum;
};

static struct page pages[PAGES], replicas[REPLICAS][PAGES];
static long misses;

/* A leaf that uses no stack: GCC gives it no frame, whatever the flags.  */
SEPARATE unsigned
checksum (const struct page *page)
{
  unsigned sum = 0;
  for (int i = 0; i < PAGE_SIZE; i++)
    sum = sum * 33 ^ page->bytes[i];
  return sum;
}

/* Only a miss makes a call, so GCC builds the frame only then.  */
SEPARATE int
find_key (const struct page *page, unsigned char key)
{
  for (int i = 0; i < PAGE_SIZE; i++)
    if (page->bytes[i] == key)
      return i;
  if (misses++ == 0)
    fprintf (stderr, "store: key %d is missing\n", key);
  return -1;
}

SEPARATE void
save_pages (void)
{
  for (int replica = 0; replica < REPLICAS; replica++)
    for (int i = 0; i < PAGES; i++)
      replicas[replica][i].sum = checksum (&pages[i]);
}

SEPARATE long
load_pages (void)
{
  long intact = 0;
  for (int i = 0; i < PAGES; i++)
    intact += checksum (&pages[i]) == replicas[0][i].sum;
  return intact;
}

SEPARATE long
run_queries (long seed)
{
  long total = 0;
  for (int i = 0; i < QUERIES; i++)
    total += find_key (&pages[i % PAGES], (unsigned char)(seed + i));
  return total;
}

int
main (int argc, char **argv)
{
  for (int i = 0; i < PAGES * PAGE_SIZE; i++)
    pages[i / PAGE_SIZE].bytes[i % PAGE_SIZE] = (unsigned char)(i * 7);

  long rounds = argc > 1 ? strtol (argv[1], NULL, 10) : 2000, total = 0;
  for (long round = 0; round < rounds; round++)
    {
      save_pages ();
      total += load_pages ();
      total += run_queries (round);
    }
  printf ("%ld\n", total);
  return 0;
}
