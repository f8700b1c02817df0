/* Values by name, in the compiler's own libiberty's hash table.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "asm/names.h"

#include <stdlib.h>
#include <string.h>

#include "hashtab.h"
#include "support/allocate.h"

struct entry
{
  struct span name;
  bool ignore_case;
  max_align_t value[]; /* The name is kept behind it.  */
};

static hashval_t
hash_entry (const void *item)
{
  const struct entry *entry = item;
  hashval_t hash = 0;
  for (size_t i = 0; i < entry->name.length; i++)
    hash = hash * 257 + (unsigned char)ascii_lower (entry->name.start[i]);
  return hash;
}

static int
same_name_p (const void *first, const void *second)
{
  const struct entry *a = first, *b = second;
  if (a->name.length != b->name.length)
    return false;
  for (size_t i = 0; i < a->name.length; i++)
    if (a->ignore_case
            ? ascii_lower (a->name.start[i]) != ascii_lower (b->name.start[i])
            : a->name.start[i] != b->name.start[i])
      return false;
  return true;
}

void *
names_find (const struct names *names, struct span name)
{
  struct entry key = { .name = name };
  struct entry *entry = names->table ? htab_find (names->table, &key) : NULL;
  return entry ? entry->value : NULL;
}

void *
names_get (struct names *names, struct span name, size_t size)
{
  void *value = names_find (names, name);
  if (value)
    return value;

  if (!names->table)
    names->table = htab_create (1, hash_entry, same_name_p, free);
  struct entry *entry = xcalloc (1, sizeof *entry + size + name.length);
  name.start = memcpy ((char *)entry->value + size, name.start, name.length);
  entry->name = name;
  entry->ignore_case = names->ignore_case;
  *htab_find_slot (names->table, entry, INSERT) = entry;
  return entry->value;
}

void
names_clear (struct names *names)
{
  if (names->table)
    htab_delete (names->table);
  names->table = NULL;
}
