/* A file or folder that gets its name only once it is complete.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "perf/draft.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "perf/format.h"
#include "support/alloc.h"
#include "support/message.h"

/* All that has been made, the draft itself last.  A signal handler reads
   this, so it grows by one store.  */
static struct made
{
  char *path;
  struct made *earlier;
} *volatile made;

static char *final_path, *draft_path;

static _Noreturn void
fail (void)
{
  fatal ("%s: cannot be written: %s", final_path, strerror (errno));
}

static void
discard (void)
{
  for (const struct made *entry = made; entry; entry = entry->earlier)
    if (unlink (entry->path) != 0)
      rmdir (entry->path);
}

static void
discard_and_die (int number)
{
  discard ();
  signal (number, SIG_DFL);
  raise (number);
}

static void
remember (char *path)
{
  struct made *entry = xcalloc (1, sizeof *entry);
  *entry = (struct made){ path, made };
  made = entry;
}

static bool
is_part_of_recording (const char *name)
{
  return strcmp (name, "data") == 0 || is_thread_file (name)
         || strcmp (name, KERNEL_FOLDER) == 0;
}

/* A folder in the way is removed sooner or later, so it must hold a recording
   and no more.  */
static void
check_folder (const char *path, bool may_be_empty)
{
  DIR *folder = opendir (path);
  if (!folder)
    return;
  bool is_empty = true, is_foreign = false;
  for (const struct dirent *entry; (entry = readdir (folder));)
    if (strcmp (entry->d_name, ".") != 0 && strcmp (entry->d_name, "..") != 0)
      {
        is_empty = false;
        is_foreign |= !is_part_of_recording (entry->d_name);
      }
  char magic[sizeof PERF_MAGIC] = "";
  int header = openat (dirfd (folder), "data", O_RDONLY | O_NONBLOCK);
  is_foreign |= read (header, magic, sizeof magic - 1) < 0
                || strcmp (magic, PERF_MAGIC) != 0;
  close (header);
  closedir (folder);
  if (is_empty ? !may_be_empty : is_foreign)
    fatal ("%s: is a folder, and not a recording", path);
}

/* Write through a symbolic link.  */
static char *
resolve (const char *path)
{
  char *resolved = realpath (path, NULL) ?: xstrdup (path);
  for (size_t end = strlen (resolved); end > 1 && resolved[end - 1] == '/';)
    resolved[--end] = 0;
  return resolved;
}

char *
draft_old_name (const char *path)
{
  char *resolved = resolve (path);
  char *old = xasprintf ("%s.old", resolved);
  free (resolved);
  return old;
}

static bool
is_worth_keeping (const char *path)
{
  struct stat status;
  return stat (path, &status) == 0
         && (status.st_size || S_ISDIR (status.st_mode));
}

void
draft_check (const char *path, bool for_folder)
{
  check_folder (path, for_folder);
  char *old = draft_old_name (path);
  if (is_worth_keeping (path))
    check_folder (old, true);
  free (old);
}

static void
begin (const char *path, bool for_folder)
{
  draft_check (path, for_folder);
  final_path = resolve (path);
  draft_path = xasprintf ("%s.XXXXXX", final_path);

  atexit (discard);
  static const int signals[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM };
  for (size_t i = 0; i < ARRAY_SIZE (signals); i++)
    if (signal (signals[i], discard_and_die) == SIG_IGN)
      signal (signals[i], SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
}

static FILE *
opened (int fd, char *path)
{
  if (fd < 0)
    fail ();
  remember (path);
  FILE *file = fdopen (fd, "w");
  if (!file)
    fail ();
  return file;
}

/* Like perf's own, it is private: it holds what was in memory.  */
FILE *
draft_file (const char *path)
{
  begin (path, false);
  return opened (mkostemp (draft_path, O_CLOEXEC), draft_path);
}

void
draft_folder (const char *path)
{
  begin (path, true);
  if (!mkdtemp (draft_path))
    fail ();
  remember (draft_path);
}

FILE *
draft_add_file (const char *name)
{
  char *path = xasprintf ("%s/%s", draft_path, name);
  return opened (
      open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR),
      path);
}

void
draft_add_folder (const char *name)
{
  char *path = xasprintf ("%s/%s", draft_path, name);
  if (mkdir (path, S_IRWXU) != 0)
    fail ();
  remember (path);
}

bool
recording_remove (const char *path)
{
  static const char *const of_kernel[] = { "kcore", "kallsyms", "modules" };
  if (unlink (path) == 0)
    return true;
  DIR *folder = errno == EISDIR ? opendir (path) : NULL;
  if (!folder)
    return errno == ENOENT;
  int kernel = openat (dirfd (folder), KERNEL_FOLDER, O_PATH | O_NOFOLLOW);
  for (size_t i = 0; i < ARRAY_SIZE (of_kernel); i++)
    unlinkat (kernel, of_kernel[i], 0);
  close (kernel);
  for (const struct dirent *entry; (entry = readdir (folder));)
    if (is_part_of_recording (entry->d_name))
      unlinkat (dirfd (folder), entry->d_name,
                strcmp (entry->d_name, KERNEL_FOLDER) ? 0 : AT_REMOVEDIR);
  closedir (folder);
  return rmdir (path) == 0;
}

/* rename replaces nothing but a file by a file, or an empty folder.  */
static bool
replace (const char *from, const char *to)
{
  return rename (from, to) == 0
         || ((errno == ENOTEMPTY || errno == EEXIST || errno == EISDIR
              || errno == ENOTDIR)
             && recording_remove (to) && rename (from, to) == 0);
}

void
draft_commit (struct timespec modified)
{
  const struct timespec times[] = { { .tv_nsec = UTIME_OMIT }, modified };
  for (const struct made *entry = made; entry; entry = entry->earlier)
    utimensat (AT_FDCWD, entry->path, times, 0);

  char *old = draft_old_name (final_path);
  if (is_worth_keeping (final_path) && !replace (final_path, old))
    fatal ("%s: cannot be kept as %s: %s", final_path, old, strerror (errno));
  free (old);
  if (!replace (draft_path, final_path))
    fail ();

  struct made *entry = made;
  made = NULL;
  for (struct made *earlier; entry; entry = earlier)
    {
      earlier = entry->earlier;
      free (entry->path);
      free (entry);
    }
  free (final_path);
}
