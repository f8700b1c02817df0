/* Walk folders, in a fixed order, visiting each file once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A file may be met under several names, and its name and provenance bear on
   its verdict.  So all are listed first, and the choice among them does not
   depend on the order in which they were met.  */

#include "input/scan.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "input/file.h"
#include "support/message.h"

struct name
{
  dev_t device;
  ino_t inode;
  mode_t mode;
  enum provenance provenance;
  char *path;
  size_t turn; /* In which it was met.  */
  bool is_repeat;
};
typedef VECTOR (struct name) name_list;

static int
compare_files (const struct name *a, const struct name *b)
{
  return a->device != b->device ? COMPARE (a->device, b->device)
                                : COMPARE (a->inode, b->inode);
}

/* By file, the best name first.  */
static int
compare_names (const void *left, const void *right)
{
  const struct name *a = left, *b = right;
  int order = compare_files (a, b);
  if (order == 0)
    order = S_ISLNK (a->mode) - S_ISLNK (b->mode);
  if (order == 0)
    order = COMPARE (a->provenance, b->provenance);
  return order ? order : strcmp (a->path, b->path);
}

static int
compare_turns (const void *left, const void *right)
{
  return COMPARE (((const struct name *)left)->turn,
                  ((const struct name *)right)->turn);
}

static void
fail (struct scan *scan, const char *path)
{
  complain ("%s: %s", path, strerror (errno));
  scan->counts.failed++;
}

static int
is_real_entry (const struct dirent *entry)
{
  return strcmp (entry->d_name, ".") != 0 && strcmp (entry->d_name, "..") != 0;
}

/* Push what is in FOLDER so that it comes off PENDING in order.  */
static void
push_entries (struct scan *scan, const char *folder, path_list *pending)
{
  struct dirent **entries;
  int count = scandir (folder, &entries, is_real_entry, alphasort);
  if (count < 0)
    {
      fail (scan, folder);
      return;
    }
  const char *separator = folder[strlen (folder) - 1] == '/' ? "" : "/";
  while (count-- > 0)
    {
      *PUSH (*pending)
          = xasprintf ("%s%s%s", folder, separator, entries[count]->d_name);
      free (entries[count]);
    }
  free (entries);
}

static void
add_name (name_list *names, const char *path, struct stat status,
          enum provenance provenance)
{
  struct name name = { .mode = status.st_mode,
                       .provenance = provenance,
                       .path = xstrdup (path),
                       .turn = names->count };
  /* A link to a file that is checked anyway does not count as skipped.  */
  struct stat target;
  if (S_ISLNK (name.mode) && stat (path, &target) == 0
      && S_ISREG (target.st_mode))
    status = target;
  name.device = status.st_dev;
  name.inode = status.st_ino;
  *PUSH (*names) = name;
}

/* No link in a folder is followed.  What it names inside the folder is found
   anyway, and an absolute link in a staged package leads to the host's own
   files.  */
static void
list_names (struct scan *scan, const char *top, name_list *names)
{
  path_list pending = { 0 };
  *PUSH (pending) = xstrdup (top);
  for (enum provenance provenance = NAMED; pending.count; provenance = FOUND)
    {
      char *path = pending.items[--pending.count];
      struct stat status;
      if ((provenance == NAMED ? stat : lstat) (path, &status) != 0)
        fail (scan, path);
      else if (S_ISDIR (status.st_mode))
        push_entries (scan, path, &pending);
      else
        add_name (names, path, status, provenance);
      free (path);
    }
  free (pending.items);
}

void
scan_paths (struct scan *scan, char *const *paths, size_t count)
{
  name_list names = { 0 };
  for (size_t i = 0; i < count; i++)
    list_names (scan, paths[i], &names);
  SORT (names, compare_names);
  for (size_t i = 1, best = 0; i < names.count; i++)
    if (compare_files (&names.items[best], &names.items[i]) == 0)
      names.items[i].is_repeat = !S_ISLNK (names.items[best].mode);
    else
      best = i;
  SORT (names, compare_turns);

  for (size_t i = 0; i < names.count; i++)
    {
      const struct name *name = &names.items[i];
      if (!S_ISREG (name->mode) && name->provenance == FOUND)
        scan->counts.skipped += !name->is_repeat;
      else if (!name->is_repeat)
        file_scan (scan, name->path, name->provenance);
      free (name->path);
    }
  free (names.items);
}
