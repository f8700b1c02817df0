/* Allocation that cannot fail, and growing arrays.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ALLOC_H
#define FPENFORCE_ALLOC_H

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define ARRAY_SIZE(array) (sizeof (array) / sizeof *(array))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
/* -1, 0 or 1, for qsort.  */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

void *xcalloc (size_t count, size_t size) __attribute__ ((returns_nonnull));
char *xstrdup (const char *text) __attribute__ ((returns_nonnull));
char *xasprintf (const char *format, ...)
    __attribute__ ((format (printf, 1, 2), returns_nonnull));

/* An array that grows.  All zeros is an empty one.  */
#define VECTOR(type)                                                          \
  struct                                                                      \
  {                                                                           \
    type *items;                                                              \
    size_t count, capacity;                                                   \
  }

/* Append an element, not yet initialised, and yield its address.  */
#define PUSH(vector)                                                          \
  ((vector).count == (vector).capacity                                        \
       ? (vector).items = vector_grow ((vector).items, &(vector).capacity,    \
                                       sizeof *(vector).items) /* NOLINT */   \
       : NULL,                                                                \
   &(vector).items[(vector).count++])

/* Append MORE > 0 elements of zeros, and yield the address of the first.  */
#define PUSH_ZEROS(vector, more)                                              \
  ((vector).items                                                             \
   = vector_add_zeros ((vector).items, &(vector).count, &(vector).capacity,   \
                       sizeof *(vector).items, more),                         \
   &(vector).items[(vector).count - (more)])

#define SORT(vector, compare)                                                 \
  vector_sort ((vector).items, (vector).count, sizeof *(vector).items, compare)

/* The index of the first element at or above ADDRESS, or else the count.
   Each element starts with a uint64_t, by which VECTOR is sorted.  */
#define LOWER_BOUND(vector, address)                                          \
  vector_lower_bound ((vector).items, (vector).count, sizeof *(vector).items, \
                      address)

/* The same for NAME, where each element starts with a string.  */
#define FIRST_NAMED(vector, name)                                             \
  vector_first_named ((vector).items, (vector).count, sizeof *(vector).items, \
                      name)

void *vector_grow (void *items, size_t *capacity, size_t size)
    __attribute__ ((returns_nonnull));
void *vector_add_zeros (void *items, size_t *count, size_t *capacity,
                        size_t size, size_t more)
    __attribute__ ((returns_nonnull));
void vector_sort (void *items, size_t count, size_t size,
                  int (*compare) (const void *, const void *));
size_t vector_lower_bound (const void *items, size_t count, size_t size,
                           uint64_t address);
size_t vector_first_named (const void *items, size_t count, size_t size,
                           const char *name);

/* The orders that those two need.  */
int compare_addresses (const void *left, const void *right);
int compare_strings (const void *left, const void *right);

#endif
