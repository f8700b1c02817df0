/* The members of a thin archive, which holds only their paths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* It is laid out like any archive, but only its own two tables have contents.
   Neither libelf nor libarchive reads it.  */

#include "input/thin.h"

#include <ar.h>
#include <ctype.h>
#include <string.h>

static size_t
read_decimal (const char *field, size_t width)
{
  size_t value = 0;
  for (size_t i = 0; i < width && isdigit ((unsigned char)field[i]); i++)
    value = 10 * value + (size_t)(field[i] - '0');
  return value;
}

/* Each name in TABLE ends with a slash and a newline.  */
static bool
add_name (const char *table, size_t size, size_t offset, path_list *names)
{
  const char *end
      = offset < size ? memchr (table + offset, '\n', size - offset) : NULL;
  if (!end || end - 1 <= table + offset || end[-1] != '/')
    return false;
  char *name
      = xasprintf ("%.*s", (int)(end - 1 - (table + offset)), table + offset);
  /* A whole archive that was added is listed once for each of its members.  */
  if (names->count && strcmp (name, names->items[names->count - 1]) == 0)
    free (name);
  else
    *PUSH (*names) = name;
  return true;
}

bool
thin_read (const char *bytes, size_t size, path_list *names)
{
  const char *table = NULL;
  size_t table_size = 0, at = SARMAG;
  while (at < size)
    {
      struct ar_hdr header;
      if (size - at < sizeof header)
        return false;
      memcpy (&header, bytes + at, sizeof header);
      at += sizeof header;
      if (memcmp (header.ar_fmag, ARFMAG, sizeof header.ar_fmag) != 0
          || header.ar_name[0] != '/')
        return false;

      if (isdigit ((unsigned char)header.ar_name[1]))
        {
          if (!add_name (
                  table, table_size,
                  read_decimal (header.ar_name + 1, sizeof header.ar_name - 1),
                  names))
            return false;
          continue;
        }
      size_t contents = read_decimal (header.ar_size, sizeof header.ar_size);
      if (contents > size - at)
        return false;
      if (header.ar_name[1] == '/')
        {
          table = bytes + at;
          table_size = contents;
        }
      at += contents + contents % 2;
    }
  return true;
}
