/* Tell by their names which packages hold another's debug files.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A debug package is named like its package, with one more word:

     redis_7.0-1_amd64.deb      redis-dbgsym_7.0-1_amd64.deb
     redis-7.0-1.x86_64.rpm     redis-debuginfo-7.0-1.x86_64.rpm

   Or one may serve all the packages of a source, which have its version.
   A wrong choice only costs time, as files go by build ID.  */

#include "input/debug-packages.h"

#include <dirent.h>
#include <string.h>

#include "input/unpack.h"
#include "support/path.h"

static const struct
{
  const char *word;
  bool may_be_shared;
} markers[] = {
  { "dbgsym", false },
  { "debuginfo", true },
  { "dbg", true },
  { "debug", true },
};

/* NAME, of LENGTH without its ending, has a marker from START to END.  */
static enum kinship
kinship_at (const char *name, size_t length, size_t start, size_t end,
            const char *package)
{
  size_t stem = strlen (package) - unpack_ending (package),
         tail = length - end;
  if (stem < tail || memcmp (name + end, package + stem - tail, tail) != 0)
    return UNRELATED;
  if (stem == start + tail && memcmp (name, package, start) == 0)
    return OWN;
  return tail ? SAME_VERSION : UNRELATED;
}

static enum kinship
kinship (const char *name, const char *package)
{
  enum kinship best = UNRELATED;
  for (size_t i = 0; i < ARRAY_SIZE (markers); i++)
    for (const char *at = name; (at = strstr (at, markers[i].word)); at++)
      {
        size_t start = (size_t)(at - name),
               end = start + strlen (markers[i].word);
        size_t ending = unpack_ending (name), length = strlen (name) - ending;
        if (!ending || start == 0 || end > length || !strchr ("-_.", at[-1])
            || !strchr ("-_.", name[end]))
          continue;
        enum kinship found
            = kinship_at (name, length, start - 1, end, package);
        if (found == OWN || markers[i].may_be_shared)
          best = MAX (best, found);
      }
  return strcmp (name, package) == 0 ? UNRELATED : best;
}

path_list
debug_packages_of (const char *path, enum kinship wanted)
{
  path_list found = { 0 };
  char *folder_path = path_beside (path, ".");
  DIR *folder = opendir (folder_path);
  free (folder_path);
  for (const struct dirent *entry; folder && (entry = readdir (folder));)
    if (kinship (entry->d_name, path_base (path)) == wanted)
      *PUSH (found) = path_beside (path, entry->d_name);
  if (folder)
    closedir (folder);
  return found;
}
