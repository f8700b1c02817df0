/* Sets of values, by way of tsearch.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "perf/tree.h"

#include <search.h>
#include <string.h>

#include "support/alloc.h"
#include "support/message.h"

void *
tree_find (void *const *tree, const void *key, tree_order *order)
{
  void **node = tfind (key, tree, order);
  return node ? *node : NULL;
}

void *
tree_enter (void **tree, const void *key, size_t size, tree_order *order)
{
  void **node = tsearch (key, tree, order);
  if (!node)
    fatal ("out of memory");
  if (*node == key)
    *node = memcpy (xcalloc (1, size), key, size);
  return *node;
}

void
tree_remove (void **tree, void *value, tree_order *order)
{
  tdelete (value, tree, order);
  free (value);
}

void
tree_release (void **tree)
{
  tdestroy (*tree, free);
  *tree = NULL;
}
