/* Sets of values, by way of tsearch.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_TREE_H
#define FPENFORCE_PERF_TREE_H

#include <stddef.h>

/* A null pointer is an empty tree.  */
typedef int tree_order (const void *, const void *);

/* The value that equals KEY, or null.  */
void *tree_find (void *const *tree, const void *key, tree_order *order);
/* The same, but enter a copy of the SIZE bytes of KEY if there is none.  */
void *tree_enter (void **tree, const void *key, size_t size,
                  tree_order *order);
/* Take VALUE out, and free it.  */
void tree_remove (void **tree, void *value, tree_order *order);
void tree_release (void **tree);

#endif
