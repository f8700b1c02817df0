/* The members of a thin archive, which holds only their paths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_THIN_H
#define FPENFORCE_INPUT_THIN_H

#include <stdbool.h>

#include "support/path.h"

#define THIN_MAGIC "!<thin>\n"

/* Add to NAMES the paths in the archive of SIZE BYTES, as they stand there.
   Return false if it is damaged.  The caller frees them either way.  */
bool thin_read (const char *bytes, size_t size, path_list *names);

#endif
