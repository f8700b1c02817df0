/* Temporary files that have no name, so that nothing can leave them behind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUPPORT_SCRATCH_H
#define FPENFORCE_SUPPORT_SCRATCH_H

#include <stdbool.h>
#include <stddef.h>

/* An empty one, in TMPDIR.  These exit if they fail.  */
int scratch_open (void);
void scratch_write (int fd, const void *bytes, size_t size);
int scratch_copy (const void *bytes, size_t size);

/* To any file.  Return false, with errno set, if not all was written.  */
bool write_all (int fd, const void *bytes, size_t size);
/* Likewise all of the file FROM, wherever its offset is.  */
bool copy_contents (int from, int to);

#endif
