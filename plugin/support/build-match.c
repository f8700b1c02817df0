/* Whether two builds of GCC can share a plugin.

   GCC's own check compares whole configure lines, and so rejects a compiler
   that a package manager has moved to another prefix.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "support/build-match.h"

#include <string.h>

#include "support/allocate.h"

/* Quotes count: Debian's revision is in --with-pkgversion='Debian 12.2.0-14',
   and nowhere else.  */
static size_t
word_length (const char *word)
{
  size_t length = 0;
  for (bool quoted = false; word[length] && (quoted || word[length] != ' ');)
    quoted ^= word[length++] == '\'';
  return length;
}

/* Advance *LINE to its next option that holds no path, and return the
   option's length: 0 at the end.  */
static size_t
next_option (const char **line)
{
  for (;;)
    {
      *line += strspn (*line, " ");
      size_t length = word_length (*line);
      bool option = strncmp (*line + (**line == '\''), "--", 2) == 0;
      if (length == 0 || (option && !memchr (*line, '/', length)))
        return length;
      *line += length;
    }
}

bool
same_configuration_p (const char *a, const char *b)
{
  for (;;)
    {
      size_t length = next_option (&a);
      if (length != next_option (&b) || memcmp (a, b, length) != 0)
        return false;
      if (length == 0)
        return true;
      a += length;
      b += length;
    }
}

char *
configured_target (const char *configuration)
{
  static const char *const options[] = { "--target=", "--host=", "--build=" };
  const char *target = "native";
  for (size_t i = 0; i < sizeof options / sizeof *options; i++)
    {
      const char *option = strstr (configuration, options[i]);
      if (option)
        {
          target = option + strlen (options[i]);
          break;
        }
    }
  size_t length = strcspn (target, " ");
  return xmemdup (target, length, length + 1);
}
