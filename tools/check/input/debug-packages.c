/* Tell by their names which packages hold another's debug files.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A debug package is named like its package, with one more word:

     redis_7.0-1_amd64.deb      redis-dbgsym_7.0-1_amd64.deb
     redis-7.0-1.x86_64.rpm     redis-debuginfo-7.0-1.x86_64.rpm

   Or one may serve all the packages of a source, which have its version.  So
   it has two keys: "pool/redis-7.0-1.x86_64" and "pool//-7.0-1.x86_64".
   A wrong choice only costs time, as files go by build ID.  */

#include "input/debug-packages.h"

#include <dirent.h>
#include <string.h>
#include <sys/mman.h>

#include "input/kind.h"
#include "support/message.h"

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

static const char separators[] = "-_.";

/* The key for the package at PATH that is made of PREFIX, of LENGTH, and what
   its name has from TAIL on, less the ending.  */
static char *
make_key (const char *path, const char *prefix, size_t length,
          const char *tail)
{
  const char *name = path_base (path);
  return xasprintf ("%.*s%.*s%.*s", (int)(name - path), path, (int)length,
                    prefix, (int)(strlen (tail) - package_ending (name)),
                    tail);
}

static char *
version_key (const char *path, const char *version)
{
  return make_key (path, "/", 1, version);
}

static void
add_keys (struct debug_index *index, const char *path)
{
  const char *name = path_base (path);
  size_t ending = package_ending (name);
  for (size_t i = 0; ending && i < ARRAY_SIZE (markers); i++)
    for (const char *at = name; (at = strstr (at + 1, markers[i].word));)
      {
        const char *tail = at + strlen (markers[i].word);
        if (strlen (tail) < ending || !strchr (separators, at[-1])
            || !strchr (separators, *tail))
          continue;
        *PUSH (index->all)
            = (struct debug_package){ make_key (path, name,
                                                (size_t)(at - 1 - name), tail),
                                      xstrdup (path), NULL };
        if (markers[i].may_be_shared && strlen (tail) > ending)
          *PUSH (index->all)
              = (struct debug_package){ version_key (path, tail),
                                        xstrdup (path), NULL };
      }
}

static void
add_folder (struct debug_index *index, const char *path)
{
  DIR *folder = opendir (path);
  for (const struct dirent *entry; folder && (entry = readdir (folder));)
    {
      char *beside = path_beside (path, entry->d_name);
      add_keys (index, beside);
      free (beside);
    }
  if (folder)
    closedir (folder);
}

static int
compare_packages (const void *left, const void *right)
{
  const struct debug_package *a = left, *b = right;
  int order = strcmp (a->key, b->key);
  return order ? order : strcmp (a->path, b->path);
}

struct debug_index
debug_index_build (const path_list *packages)
{
  struct debug_index index = { 0 };
  path_list folders = { 0 };
  for (size_t i = 0; i < packages->count; i++)
    *PUSH (folders) = path_beside (packages->items[i], ".");
  SORT (folders, compare_strings);
  for (size_t i = 0; i < folders.count; i++)
    if (i == 0 || strcmp (folders.items[i - 1], folders.items[i]) != 0)
      add_folder (&index, folders.items[i]);
  path_list_release (&folders);

  SORT (index.all, compare_packages);
  index.filters
      = mmap (NULL, (index.all.count + 1) * sizeof *index.filters,
              PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (index.filters == MAP_FAILED)
    out_of_memory ();
  for (size_t i = 0; i < index.all.count; i++)
    index.all.items[i].ids = &index.filters[i];
  return index;
}

void
debug_index_release (struct debug_index *index)
{
  munmap (index->filters, (index->all.count + 1) * sizeof *index->filters);
  for (size_t i = 0; i < index->all.count; i++)
    {
      free (index->all.items[i].key);
      free (index->all.items[i].path);
    }
  free (index->all.items);
}

/* Add to FOUND the packages with KEY, and free that.  */
static void
look_up (const struct debug_index *index, char *key, debug_package_list *found)
{
  for (size_t i = FIRST_NAMED (index->all, key);
       i < index->all.count && strcmp (index->all.items[i].key, key) == 0; i++)
    *PUSH (*found) = index->all.items[i];
  free (key);
}

debug_package_list
debug_index_find (const struct debug_index *index, const char *path,
                  enum name_match match)
{
  debug_package_list found = { 0 };
  const char *name = path_base (path);
  size_t length = strlen (name) - package_ending (name);
  if (match == SAME_NAME)
    look_up (index, make_key (path, "", 0, name), &found);
  for (size_t i = 0; match == SAME_VERSION && i < length; i++)
    if (strchr (separators, name[i]))
      look_up (index, version_key (path, name + i), &found);
  return found;
}
