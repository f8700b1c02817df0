/* A hash table whose key is an object and a number.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "table.h"

#include "support/alloc.h"

enum
{
  FIRST_CAPACITY = 256
};

struct table_entry
{
  const void *object;
  uint64_t number;
  void *value;
};

/* The entry with this key, or the free one where it belongs.  */
static struct table_entry *
find (const struct table *table, const void *object, uint64_t number)
{
  const uint64_t golden_ratio = UINT64_C (0x9e3779b97f4a7c15);
  uint64_t hash = ((uintptr_t)object * golden_ratio + number) * golden_ratio;
  for (size_t i = hash >> 32;; i++)
    {
      struct table_entry *entry = &table->entries[i & (table->capacity - 1)];
      if (!entry->object
          || (entry->object == object && entry->number == number))
        return entry;
    }
}

static void
enlarge (struct table *table)
{
  struct table old = *table;
  table->capacity = MAX (2 * old.capacity, FIRST_CAPACITY);
  table->entries = xcalloc (table->capacity, sizeof *table->entries);
  for (size_t i = 0; i < old.capacity; i++)
    if (old.entries[i].object)
      *find (table, old.entries[i].object, old.entries[i].number)
          = old.entries[i];
  free (old.entries);
}

void **
table_slot (struct table *table, const void *object, uint64_t number)
{
  if (2 * table->count >= table->capacity)
    enlarge (table);
  struct table_entry *entry = find (table, object, number);
  if (!entry->object)
    {
      *entry = (struct table_entry){ object, number, NULL };
      table->count++;
    }
  return &entry->value;
}

void
table_release (struct table *table, void (*release) (void *))
{
  for (size_t i = 0; release && i < table->capacity; i++)
    if (table->entries[i].value)
      release (table->entries[i].value);
  free (table->entries);
}
