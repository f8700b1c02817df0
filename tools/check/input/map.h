/* Have whole files in memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_MAP_H
#define FPENFORCE_INPUT_MAP_H

#include "input/kind.h"

/* Map the regular file at PATH.  Return why that failed, or null.  */
const char *map_path (const char *path, struct slice *file);
/* Map the SIZE bytes of the temporary file FD, and close it.  */
struct slice map_scratch (int fd, size_t size);
void map_release (struct slice file);

#endif
