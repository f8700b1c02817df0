/* Tell by their names which packages hold another's debug files.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_DEBUG_PACKAGES_H
#define FPENFORCE_INPUT_DEBUG_PACKAGES_H

#include <stdatomic.h>

#include "support/path.h"

/* How likely a package is to hold another's debug files.  */
enum name_match
{
  NO_MATCH,
  SAME_VERSION,
  SAME_NAME
};

enum
{
  FILTER_SIZE = 127
};

/* The build IDs in a package, as a Bloom filter.  All processes share it, so
   that what one has unpacked in vain, the others need not.  */
struct id_filter
{
  atomic_bool is_known;
  atomic_uchar bits[FILTER_SIZE];
};

struct debug_package
{
  char *key, *path;
  struct id_filter *ids;
};
typedef VECTOR (struct debug_package) debug_package_list;

/* Those in the folders of some packages, sorted by key.  */
struct debug_index
{
  debug_package_list all;
  struct id_filter *filters;
};

struct debug_index debug_index_build (const path_list *packages);
void debug_index_release (struct debug_index *index);

/* Those beside the package at PATH.  The caller frees the items, but not their
   strings.  */
debug_package_list debug_index_find (const struct debug_index *index,
                                     const char *path, enum name_match match);

#endif
