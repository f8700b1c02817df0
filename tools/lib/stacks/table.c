/* A hash table whose key is an object and a number.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "stacks/table.h"

#if __has_include(<libiberty/hashtab.h>)
#include <libiberty/hashtab.h>
#else
#include <hashtab.h>
#endif

#include "support/alloc.h"

struct entry
{
  const void *object;
  uint64_t number;
  void *value;
};

static hashval_t
hash (const void *key)
{
  const struct entry *entry = key;
  return (hashval_t)((uintptr_t)entry->object * 31 + entry->number);
}

static int
are_equal (const void *left, const void *right)
{
  const struct entry *a = left, *b = right;
  return a->object == b->object && a->number == b->number;
}

void **
table_slot (struct table *table, const void *object, uint64_t number)
{
  if (!table->entries)
    table->entries
        = htab_create_alloc (0, hash, are_equal, free, xcalloc, free);
  struct entry key = { object, number, NULL };
  void **slot = htab_find_slot (table->entries, &key, INSERT);
  if (!*slot)
    *(struct entry *)(*slot = xcalloc (1, sizeof key)) = key;
  return &((struct entry *)*slot)->value;
}

static int
release_value (void **slot, void *context)
{
  void (**release) (void *) = context;
  (*release) (((struct entry *)*slot)->value);
  return 1;
}

void
table_release (struct table *table, void (*release) (void *))
{
  if (table->entries && release)
    htab_traverse_noresize (table->entries, release_value, &release);
  if (table->entries)
    htab_delete (table->entries);
}
