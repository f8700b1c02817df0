/* Where the binaries of a recording may be, besides at their paths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_PLACES_H
#define FPENFORCE_PERF_PLACES_H

#include <stdbool.h>

#include "support/path.h"

struct places
{
  const char *cache_dir; /* perf's build-ID cache; null for ~/.debug.  */
  const char *symfs;     /* A folder that stands for the root, or null.  */

  /* What `record' holds open: the roots of processes in containers, and
     programs that have no name.  */
  path_list roots, programs;
  bool fills_cache; /* Each binary that is found is put in the cache.  */
};

/* Exits unless PATH, the value of --symfs, is a folder.  */
void places_set_symfs (struct places *places, const char *path);

#endif
