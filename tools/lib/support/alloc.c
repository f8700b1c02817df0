/* Allocation that cannot fail, and growing arrays.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "support/alloc.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "support/message.h"

static void *
checked (void *memory)
{
  if (!memory)
    out_of_memory ();
  return memory;
}

void *
xcalloc (size_t count, size_t size)
{
  return checked (calloc (MAX (count, 1), size));
}

char *
xstrdup (const char *text)
{
  return checked (strdup (text));
}

char *
xasprintf (const char *format, ...)
{
  char *text;
  va_list arguments;
  va_start (arguments, format);
  int length = vasprintf (&text, format, arguments);
  va_end (arguments);
  return checked (length < 0 ? NULL : text);
}

void *
vector_grow (void *items, size_t *capacity, size_t size)
{
  *capacity = MAX (2 * *capacity, 16);
  return checked (reallocarray (items, *capacity, size));
}

void *
vector_add_zeros (void *items, size_t *count, size_t *capacity, size_t size,
                  size_t more)
{
  while (*capacity - *count < more)
    items = vector_grow (items, capacity, size);
  memset ((char *)items + *count * size, 0, more * size);
  *count += more;
  return items;
}

void
vector_sort (void *items, size_t count, size_t size,
             int (*compare) (const void *, const void *))
{
  /* An empty vector's null pointer must not reach qsort.  */
  if (count > 1)
    qsort (items, count, size, compare);
}

size_t
vector_lower_bound (const void *items, size_t count, size_t size,
                    uint64_t address)
{
  size_t low = 0;
  while (count > 0)
    {
      size_t half = count / 2;
      const uint64_t *key
          = (const void *)((const char *)items + (low + half) * size);
      low = *key < address ? low + count - half : low;
      count = half;
    }
  return low;
}

int
compare_addresses (const void *left, const void *right)
{
  return COMPARE (*(const uint64_t *)left, *(const uint64_t *)right);
}

size_t
vector_first_named (const void *items, size_t count, size_t size,
                    const char *name)
{
  size_t low = 0;
  for (size_t half; half = count / 2, count > 0; count = half)
    if (compare_strings ((const char *)items + (low + half) * size, &name) < 0)
      low += count - half;
  return low;
}

int
compare_strings (const void *left, const void *right)
{
  return strcmp (*(const char *const *)left, *(const char *const *)right);
}
