/* perf's cache of binaries, by build ID.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_CACHE_H
#define FPENFORCE_PERF_CACHE_H

#include "perf/files.h"
#include "perf/places.h"

/* Where the cache has BUILD, if it has; null if there is no cache.  The caller
   frees it.  */
char *cache_path (const struct places *places, const struct identity *build,
                  const char *name);

/* Enter CONTENTS as BUILD, in place of what is there, or else say why not.
   NAME is the recorded one.  */
void cache_add (const struct places *places, const struct identity *build,
                const char *name, struct span contents);

#endif
