/* Parts of paths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUPPORT_PATH_H
#define FPENFORCE_SUPPORT_PATH_H

#include "support/alloc.h"

typedef VECTOR (char *) path_list;

/* Free the paths, and the list.  */
void path_list_release (path_list *list);

/* PATH without its folders.  */
const char *path_base (const char *path);

/* The path of NAME in the folder that holds PATH.  The caller frees it.  */
char *path_beside (const char *path, const char *name);

#endif
