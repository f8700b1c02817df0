/* mutate SEED <FILE >COPY: damage a file in a way that the seed decides.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint64_t state;

static size_t
random_below (size_t limit)
{
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (size_t)(state >> 33) % limit;
}

/* Headers are at the two ends of a file, so favour those.  */
static size_t
random_place (size_t size)
{
  size_t near = random_below (size < 2048 ? size : 2048);
  switch (random_below (4))
    {
    case 0:
      return near / 4;
    case 1:
      return size - 1 - near;
    default:
      return random_below (size);
    }
}

int
main (int argc, char **argv)
{
  static unsigned char bytes[1 << 22];
  size_t size = fread (bytes, 1, sizeof bytes, stdin);
  if (argc != 2 || size == 0)
    return EXIT_FAILURE;
  state = strtoull (argv[1], NULL, 10);

  for (size_t changes = 1 + random_below (24); changes > 0; changes--)
    {
      static const unsigned char extremes[] = { 0, 1, 0x7f, 0x80, 0xff };
      size_t at = random_place (size), end = at + (1U << random_below (4));
      unsigned char extreme = extremes[random_below (sizeof extremes)];
      for (int noisy = (int)random_below (2); at < end && at < size; at++)
        bytes[at] = noisy ? (unsigned char)random_below (256) : extreme;
    }
  if (random_below (16) == 0)
    size = random_below (size);
  return fwrite (bytes, 1, size, stdout) == size ? EXIT_SUCCESS : EXIT_FAILURE;
}
