/* A hash table from names to small records.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "asm/names.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "support/allocate.h"

struct name
{
  struct name *next;
  struct span text;
  max_align_t record[]; /* The text is kept behind it.  */
};

static struct name **
bucket_of (const struct names *names, struct span text)
{
  uint32_t hash = 2166136261U; /* FNV-1a.  */
  for (size_t i = 0; i < text.length; i++)
    hash = (hash ^ (unsigned char)ascii_lower (text.start[i])) * 16777619U;
  return &names->buckets[hash % names->bucket_count];
}

static bool
same_p (const struct names *names, struct span a, struct span b)
{
  if (a.length != b.length)
    return false;
  for (size_t i = 0; i < a.length; i++)
    if (names->ignore_case
            ? ascii_lower (a.start[i]) != ascii_lower (b.start[i])
            : a.start[i] != b.start[i])
      return false;
  return true;
}

void *
names_find (const struct names *names, struct span text)
{
  if (names->count)
    for (struct name *name = *bucket_of (names, text); name; name = name->next)
      if (same_p (names, name->text, text))
        return name->record;
  return NULL;
}

static void
insert (struct names *names, struct name *name)
{
  struct name **bucket = bucket_of (names, name->text);
  name->next = *bucket;
  *bucket = name;
}

/* Move the entries to BUCKET_COUNT new buckets, or free them if that is 0.  */
static void
rehash (struct names *names, size_t bucket_count)
{
  struct names old = *names;
  names->bucket_count = bucket_count;
  names->buckets
      = bucket_count ? xcalloc (bucket_count, sizeof (struct name *)) : NULL;
  for (size_t i = 0; i < old.bucket_count; i++)
    for (struct name *name = old.buckets[i], *next; name; name = next)
      {
        next = name->next;
        if (bucket_count)
          insert (names, name);
        else
          free (name);
      }
  free (old.buckets);
}

void *
names_get (struct names *names, struct span text, size_t size)
{
  void *record = names_find (names, text);
  if (record)
    return record;

  if (names->count++ == names->bucket_count)
    rehash (names, 4 * names->count + 3);
  struct name *name = xcalloc (1, sizeof *name + size + text.length);
  name->text.start
      = memcpy ((char *)name->record + size, text.start, text.length);
  name->text.length = text.length;
  insert (names, name);
  return name->record;
}

void
names_clear (struct names *names)
{
  rehash (names, 0);
  names->count = 0;
}
