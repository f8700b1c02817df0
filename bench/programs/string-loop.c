/* A program that spends its time where no compiler makes a frame: in the C
   library's assembly, in PLT stubs and on the edges of a tiny function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum
{
  LINE = 4096,
  LINES = 100,
  WORDS = 2000
};

#if __has_attribute(noipa)
#define OPAQUE __attribute__ ((noipa))
#else
#define OPAQUE __attribute__ ((noinline))
#endif

static char text[LINE + 1], buffer[LINE + 1];

static OPAQUE size_t
copy_lines (size_t length)
{
  size_t sum = 0;
  for (int i = 0; i < LINES; i++)
    {
      /* NOLINTNEXTLINE(clang-analyzer-security.insecureAPI.*) */
      memcpy (buffer, text, length);
      sum += (unsigned char)buffer[i];
    }
  return sum;
}

static OPAQUE size_t
measure_lines (void)
{
  size_t sum = 0;
  for (int i = 0; i < LINES; i++)
    sum += strlen (text + i);
  return sum;
}

static OPAQUE size_t
next_word (size_t place)
{
  return place + 3;
}

static OPAQUE size_t
skip_words (void)
{
  size_t place = 0;
  for (int i = 0; i < WORDS; i++)
    place = next_word (place);
  return place / 2;
}

int
main (int argc, char **argv)
{
  size_t sum = 0;
  for (int i = 0; i < LINE; i++)
    text[i] = 'x';
  for (long rounds = argc > 1 ? strtol (argv[1], NULL, 10) : 1; rounds > 0;
       rounds--)
    sum += copy_lines (LINE) + measure_lines () + skip_words ();
  printf ("%zu\n", sum);
  return 0;
}
