/* Go through an archive of ar's: GNU, BSD or thin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* libelf reads only the first kind, and libarchive not the last.  */

#include "input/ar.h"

#include <ar.h>
#include <ctype.h>
#include <string.h>

#include "support/alloc.h"

static size_t
read_decimal (const char *field, size_t width)
{
  size_t value = 0;
  for (size_t i = 0; i < width && isdigit ((unsigned char)field[i]); i++)
    value = 10 * value + (size_t)(field[i] - '0');
  return value;
}

/* GNU ends a name with a slash, and either kind may pad it.  */
static char *
copy_name (const char *name, size_t length)
{
  while (length && name[length - 1] == ' ')
    length--;
  length -= length && name[length - 1] == '/';
  return xasprintf ("%.*s", (int)MIN (length, HEAD_SIZE), name);
}

/* A long name is /OFFSET in GNU's table, or in BSD's way #1/LENGTH ahead of
   the contents.  Return null if it is not there.  */
static char *
take_name (struct ar_walk *walk, const struct ar_hdr *header)
{
  const char *field = header->ar_name;
  size_t width = sizeof header->ar_name;
  if (memcmp (field, "#1/", 3) == 0 && isdigit ((unsigned char)field[3]))
    {
      size_t length = read_decimal (field + 3, width - 3);
      const char *name = slice_take (&walk->contents, length);
      return name ? copy_name (name, length) : NULL;
    }
  if (*field != '/')
    return copy_name (field, width);
  struct slice table = walk->long_names;
  const char *end = slice_take (&table, read_decimal (field + 1, width - 1))
                        ? memchr (table.start, '\n', table.size)
                        : NULL;
  return end ? copy_name (table.start, (size_t)(end - table.start)) : NULL;
}

/* Take the next entry, which has a name unless it is one of the archive's own
   tables.  Return false if it is damaged.  */
static bool
take_entry (struct ar_walk *walk)
{
  const struct ar_hdr *header
      = (const struct ar_hdr *)slice_take (&walk->rest, sizeof *header);
  if (!header || memcmp (header->ar_fmag, ARFMAG, sizeof header->ar_fmag) != 0)
    return false;
  bool is_table = header->ar_name[0] == '/'
                  && !isdigit ((unsigned char)header->ar_name[1]);
  size_t size = walk->is_thin && !is_table
                    ? 0
                    : read_decimal (header->ar_size, sizeof header->ar_size);
  walk->contents = (struct slice){ slice_take (&walk->rest, size), size };
  if (!walk->contents.start)
    return false;
  slice_take (&walk->rest, size % 2);
  if (is_table && header->ar_name[1] == '/')
    walk->long_names = walk->contents;
  return is_table || (walk->name = take_name (walk, header));
}

struct ar_walk
ar_start (struct slice archive)
{
  bool is_thin = identify (archive).kind == KIND_THIN;
  slice_take (&archive, SARMAG);
  return (struct ar_walk){ .rest = archive,
                           .long_names.start = archive.start,
                           .is_thin = is_thin };
}

bool
ar_next (struct ar_walk *walk)
{
  static const char bsd_table[] = "__.SYMDEF";
  do
    {
      free (walk->name);
      walk->name = NULL;
      /* A last newline is padding.  */
      if (walk->rest.size <= 1 || (walk->is_damaged = !take_entry (walk)))
        return false;
    }
  while (!walk->name
         || strncmp (walk->name, bsd_table, strlen (bsd_table)) == 0);
  return true;
}
