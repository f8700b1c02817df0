/* Run perf as if the user had, but with our library inside it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_RUN_PERF_H
#define FPENFORCE_MEND_RUN_PERF_H

#include "options.h"

/* Run perf record into the file RAW, and return its wait status.  Signals are
   held from then on.  The containers that it saw are added to the places of
   OPTIONS.  */
int run_perf (struct options *options, const char *raw);

/* Have perf keep the binaries and the kernel's symbols that RECORDING needs.
   An older one does not, if the build IDs are in the mappings.  */
void fill_perfs_cache (const char *recording);

#endif
