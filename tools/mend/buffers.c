/* How large perf's buffers are, and how much stack each sample takes in them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "buffers.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum
{
  MIB = 1 << 20,
  PERFS_BUFFER = MIB / 2,
  MOST_FOR_ONE = 16 * MIB,
  MOST_FOR_ALL = 128 * MIB,

  /* As many as perf's own buffer holds for --call-graph dwarf.  */
  SAMPLES_IN_A_BUFFER = 64,
  LEAST_STACK_SIZE = 2048,
  DWARFS_STACK_SIZE = 8192,
  /* With a chain of 127 frames, this is still less than dwarf's 8192.  */
  UNCOMPRESSED_STACK_SIZE = 7168,

  /* At worst, one perf compresses this many bytes of stack a second.  That is
     also about what it can write.  */
  PERFS_PACE = 800 * 1000 * 1000,
  PERFS_FREQUENCY = 4000
};

static size_t
count_processors (void)
{
  return (size_t)sysconf (_SC_NPROCESSORS_ONLN);
}

/* TEXT is a number of pages, or a size with its unit.  */
static size_t
parse_size (const char *text)
{
  static const char units[] = "BKMG";
  char *end;
  size_t count = strtoul (text, &end, 10);
  const char *unit = *end ? strchr (units, *end) : NULL;
  return unit ? count << 10 * (unit - units) : count * (size_t)getpagesize ();
}

static bool
may_lock (size_t size)
{
  void *memory
      = mmap (NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  bool may = memory != MAP_FAILED && mlock2 (memory, size, MLOCK_ONFAULT) == 0;
  munmap (memory, size);
  return may;
}

size_t
buffer_size (const struct perf_options *options)
{
  size_t size = options->buffer ? parse_size (options->buffer) : 0;
  if (size)
    return size;
  size_t processors = count_processors ();
  /* perf locks some memory besides.  */
  for (size = MOST_FOR_ONE; size > PERFS_BUFFER; size /= 2)
    if (!options->is_per_thread && size * processors <= MOST_FOR_ALL
        && may_lock ((size + MIB) * processors))
      return size;
  return 0;
}

/* The most that perf keeps up with, if every processor is busy.  A period does
   not tell how many samples there will be.  */
static size_t
compressible_size (const struct perf_options *options)
{
  if (options->has_period)
    return FULL_STACK_SIZE;
  /* "max" reads as 0.  */
  size_t frequency = options->frequency
                         ? strtoul (options->frequency, NULL, 10)
                         : PERFS_FREQUENCY;
  size_t size = frequency ? PERFS_PACE / count_processors () / frequency : 0;
  return MIN (MAX (size, DWARFS_STACK_SIZE), FULL_STACK_SIZE);
}

unsigned
stack_size_for (const struct perf_options *options, size_t buffer_size,
                bool is_compressed)
{
  size_t share = (buffer_size ?: PERFS_BUFFER) / SAMPLES_IN_A_BUFFER;
  size_t most
      = is_compressed ? compressible_size (options) : UNCOMPRESSED_STACK_SIZE;
  return (unsigned)MIN (MAX (share, LEAST_STACK_SIZE), most) / 8 * 8;
}
