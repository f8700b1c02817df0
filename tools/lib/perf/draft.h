/* A file or folder that gets its name only once it is complete.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* There is one at a time.  It is removed if the program ends before that.  */

#ifndef FPENFORCE_PERF_DRAFT_H
#define FPENFORCE_PERF_DRAFT_H

#include <stdbool.h>
#include <stdio.h>
#include <time.h>

/* Exit if a folder that is no recording is in the way of a draft for PATH.  */
void draft_check (const char *path, bool for_folder);
/* The name that what is now at PATH will get.  The caller frees it.  */
char *draft_old_name (const char *path);

/* Start a file that is to be called PATH.  The caller closes it.  */
FILE *draft_file (const char *path);

/* Start a folder, and add to it.  NAME is relative to it.  */
void draft_folder (const char *path);
FILE *draft_add_file (const char *name);
void draft_add_folder (const char *name);

/* Give it its name, and MODIFIED for its time.  */
void draft_commit (struct timespec modified);

/* Remove a file, or of a folder what perf puts there, and then the folder if
   that was all.  Return false, with errno set, if something is left.  */
bool recording_remove (const char *path);

#endif
