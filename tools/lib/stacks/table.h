/* A hash table whose key is an object and a number.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_TABLE_H
#define FPENFORCE_STACKS_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* All zeros is an empty one.  */
struct table
{
  struct htab *entries;
};

/* Where the value of a key is kept.  It is null at first.  */
void **table_slot (struct table *table, const void *object, uint64_t number);

/* Unless it is null, RELEASE is called with each value.  */
void table_release (struct table *table, void (*release) (void *));

#endif
