/* The functions at which a stack has nothing more to tell.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_ROOTS_H
#define FPENFORCE_PERF_ROOTS_H

#include "perf/images.h"

/* Is FUNCTION, which is no part, main or code that starts a thread?  */
bool is_root (const struct image *image, const struct function *function);

#endif
