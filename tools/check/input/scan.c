/* Walk folders, in a fixed order, visiting each file once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "input/scan.h"

#include <dirent.h>
#include <errno.h>
#include <search.h>
#include <string.h>
#include <sys/stat.h>

#include "input/file.h"
#include "support/message.h"

struct identity
{
  dev_t device;
  ino_t inode;
};

static int
compare_identities (const void *left, const void *right)
{
  const struct identity *a = left, *b = right;
  return a->device != b->device ? COMPARE (a->device, b->device)
                                : COMPARE (a->inode, b->inode);
}

static bool
is_first_visit (struct scan *scan, const struct stat *status)
{
  struct identity *identity = xcalloc (1, sizeof *identity);
  *identity = (struct identity){ status->st_dev, status->st_ino };
  struct identity **node = tsearch (identity, &scan->seen, compare_identities);
  if (!node)
    out_of_memory ();
  if (*node == identity)
    return true;
  free (identity);
  return false;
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

/* Is the link at PATH only another name for a file that has been visited?  */
static bool
is_alias (struct scan *scan, const char *path)
{
  struct stat status;
  if (stat (path, &status) != 0 || !S_ISREG (status.st_mode))
    return false;
  struct identity identity = { status.st_dev, status.st_ino };
  return tfind (&identity, &scan->seen, compare_identities);
}

/* No link is followed.  What it names inside the folder is found anyway, and
   an absolute link in a staged package leads to the host's own files.  */
static void
scan_folder (struct scan *scan, const char *folder)
{
  path_list pending = { 0 }, links = { 0 };
  struct stat status;
  push_entries (scan, folder, &pending);
  while (pending.count)
    {
      char *path = pending.items[--pending.count];
      if (lstat (path, &status) != 0)
        fail (scan, path);
      else if (S_ISLNK (status.st_mode))
        *PUSH (links) = xstrdup (path);
      else if (!S_ISDIR (status.st_mode) && !S_ISREG (status.st_mode))
        scan->counts.skipped++;
      else if (is_first_visit (scan, &status))
        {
          if (S_ISDIR (status.st_mode))
            push_entries (scan, path, &pending);
          else
            file_scan (scan, path, FOUND);
        }
      free (path);
    }

  for (size_t i = 0; i < links.count; i++)
    scan->counts.skipped += !is_alias (scan, links.items[i]);
  free (pending.items);
  path_list_release (&links);
}

void
scan_path (struct scan *scan, const char *path)
{
  struct stat status;
  if (stat (path, &status) != 0)
    fail (scan, path);
  else if (!is_first_visit (scan, &status))
    return;
  else if (S_ISDIR (status.st_mode))
    scan_folder (scan, path);
  else
    file_scan (scan, path, NAMED);
}

void
scan_release (struct scan *scan)
{
  tdestroy (scan->seen, free);
  path_list_release (&scan->packages);
}
