/* Parts of paths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/path.h"

#include <string.h>

const char *
path_base (const char *path)
{
  const char *slash = strrchr (path, '/');
  return slash ? slash + 1 : path;
}

char *
path_beside (const char *path, const char *name)
{
  return xasprintf ("%.*s%s", (int)(path_base (path) - path), path, name);
}

void
path_list_release (path_list *list)
{
  for (size_t i = 0; i < list->count; i++)
    free (list->items[i]);
  free (list->items);
}
