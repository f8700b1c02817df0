/* Add text to a file, all of it or none, even if the program is killed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUPPORT_APPEND_H
#define FPENFORCE_SUPPORT_APPEND_H

#include <stddef.h>

/* Open or create PATH, once no other process is adding to it.  */
int append_open (const char *path);

/* Add SIZE bytes of TEXT to FD, which is that file, and close it.  Both
   functions exit if they fail.  */
void append_whole (int fd, const char *path, const char *text, size_t size);

#endif
