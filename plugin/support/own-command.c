/* GCC's list of its options has another layout in each version, so ask the
   kernel.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "support/own-command.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool
command_has_word_p (bool (*wanted_p) (const char *, bool), bool otherwise)
{
  FILE *words = fopen ("/proc/self/cmdline", "re");
  if (!words)
    return otherwise;

  char *word = NULL;
  size_t size = 0;
  bool found = false;
  for (bool output = false; !found && getdelim (&word, &size, 0, words) > 0;
       output = strcmp (word, "-o") == 0)
    found = wanted_p (word, output);
  free (word);
  fclose (words);
  return found;
}
