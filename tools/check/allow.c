/* Match functions against allow-lists.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "allow.h"

#include <fnmatch.h>
#include <string.h>

#include "input/source.h"

/* Does GLOB match PATH, or what follows one of its slashes?  */
static bool
matches_path (const char *glob, const char *path)
{
  while (fnmatch (glob, path, 0) != 0)
    {
      path = strchr (path, '/');
      if (!path++)
        return false;
    }
  return true;
}

static bool
matches_label (const char *glob, const char *package, const char *path,
               const char *member)
{
  char *label = source_label (package, path, member);
  bool matches = matches_path (glob, label);
  free (label);
  return matches;
}

static bool
matches_file (const char *glob, const struct binary *binary)
{
  const char *package = binary->package, *path = binary->path,
             *member = binary->member;
  if (!glob || matches_path (glob, path))
    return true;
  if (member
      && (matches_path (glob, member)
          || matches_label (glob, NULL, path, member)))
    return true;
  return package
         && (matches_path (glob, package)
             || matches_label (glob, package, path, member));
}

static bool
applies (struct allowance *allowance, const struct binary *binary,
         enum cause cause)
{
  if ((allowance->cause && allowance->cause != cause)
      || !matches_file (allowance->file, binary))
    return false;
  allowance->used = true;
  return true;
}

/* Every entry that applies is tried, so that each is marked as used.  */
static bool
covers_name (struct allow_list *list, const struct binary *binary,
             const char *name, enum cause cause)
{
  bool covered = false;
  for (size_t i = FIRST_NAMED (list->exact, name);
       i < list->exact.count
       && strcmp (list->exact.items[i].function, name) == 0;
       i++)
    covered |= applies (&list->exact.items[i], binary, cause);
  for (size_t i = 0; i < list->globs.count; i++)
    if (fnmatch (list->globs.items[i].function, name, 0) == 0)
      covered |= applies (&list->globs.items[i], binary, cause);
  return covered;
}

bool
allow_covers (struct allow_list *list, const struct binary *binary,
              const struct function *function, const char *label,
              enum cause cause)
{
  bool covered = covers_name (list, binary, label, cause);
  for (size_t i = 1; i < function->name_count; i++)
    covered |= covers_name (list, binary, function->names[i].name, cause);
  return covered;
}

size_t
allow_unused (const struct allow_list *list)
{
  size_t unused = 0;
  for (size_t i = 0; i < allow_count (list); i++)
    unused += !allow_entry (list, i)->used;
  return unused;
}

void
allow_release (struct allow_list *list)
{
  for (size_t i = 0; i < allow_count (list); i++)
    {
      free (allow_entry (list, i)->function);
      free (allow_entry (list, i)->file);
    }
  free (list->exact.items);
  free (list->globs.items);
  path_list_release (&list->additions);
}
