/* Keep the files of processes in containers within reach.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A recording has each path as its process saw it.  By the time of mending the
   process may be gone, and its mounts with it; so we hold its root and its
   mount namespace open.  */

#define _GNU_SOURCE 1

#include "containers.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum
{
  /* Two descriptors for each stay within the usual limit.  */
  MOST_HELD = 400,
  LEAST_REST = 10 * 1000 * 1000,
  /* So that watching takes no more than 1% of a processor.  */
  REST_PER_WORK = 100,
  SECOND = 1000 * 1000 * 1000
};

/* A root in a mount namespace; or a program, in none.  */
struct held
{
  uint64_t mounts, device, inode;
};

static bool
is_new (struct containers *containers, struct held key)
{
  for (size_t i = 0; i < containers->held.count; i++)
    if (memcmp (&containers->held.items[i], &key, sizeof key) == 0)
      return false;
  if (containers->held.count == MOST_HELD)
    return false;
  *PUSH (containers->held) = key;
  return true;
}

/* PROCESS is its folder in /proc.  */
static bool
has_new_root (struct containers *containers, int process)
{
  struct stat mounts, root;
  return fstatat (process, "ns/mnt", &mounts, 0) == 0
         && fstatat (process, "root", &root, 0) == 0
         && is_new (containers,
                    (struct held){ mounts.st_ino, root.st_dev, root.st_ino });
}

static void
hold (path_list *list, int process, const char *name)
{
  int fd = openat (process, name, O_PATH | O_CLOEXEC);
  if (fd >= 0)
    *PUSH (*list) = xasprintf ("/proc/self/fd/%d", fd);
}

static void
look_at (struct containers *containers, int process)
{
  struct places *places = &containers->options->places;
  if (has_new_root (containers, process))
    {
      /* It stays open until we exit.  */
      (void)openat (process, "ns/mnt", O_RDONLY | O_CLOEXEC);
      hold (&places->roots, process, "root");
    }
  /* It is in a memfd, or has been deleted.  */
  struct stat program;
  if (fstatat (process, "exe", &program, 0) == 0 && program.st_nlink == 0
      && is_new (containers,
                 (struct held){ 0, program.st_dev, program.st_ino }))
    hold (&places->programs, process, "exe");
}

static int
open_process (long pid)
{
  char *path = xasprintf ("/proc/%ld", pid);
  int process = open (path, O_PATH | O_CLOEXEC);
  free (path);
  return process;
}

typedef VECTOR (long) pid_list;

/* Add the entries of the folder PATH that are numbers.  */
static void
add_numbers (pid_list *list, const char *path)
{
  DIR *folder = opendir (path);
  if (!folder)
    return;
  for (const struct dirent *entry; (entry = readdir (folder));)
    if (strtol (entry->d_name, NULL, 10) > 0)
      *PUSH (*list) = strtol (entry->d_name, NULL, 10);
  closedir (folder);
}

static void
add_children (pid_list *list, long pid)
{
  pid_list threads = { 0 };
  char *folder = xasprintf ("/proc/%ld/task", pid), *word = NULL;
  size_t capacity = 0;
  add_numbers (&threads, folder);
  for (size_t i = 0; i < threads.count; i++)
    {
      char *path = xasprintf ("%s/%ld/children", folder, threads.items[i]);
      FILE *file = fopen (path, "re");
      free (path);
      if (!file)
        continue;
      while (getdelim (&word, &capacity, ' ', file) > 0)
        *PUSH (*list) = strtol (word, NULL, 10);
      fclose (file);
    }
  free (word);
  free (folder);
  free (threads.items);
}

static pid_list
recorded_processes (const struct perf_options *options, pid_t perf)
{
  pid_list all = { 0 };
  if (options->is_system_wide)
    {
      add_numbers (&all, "/proc");
      return all;
    }
  if (perf)
    *PUSH (all) = perf;
  for (size_t i = 0; i < options->targets.count; i++)
    *PUSH (all) = options->targets.items[i];
  for (size_t i = 0; i < all.count; i++)
    add_children (&all, all.items[i]);
  return all;
}

static int64_t
processor_time (void)
{
  struct timespec now;
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (int64_t)now.tv_sec * SECOND + now.tv_nsec;
}

struct timespec
containers_watch (pid_t perf, void *context)
{
  struct containers *containers = context;
  int64_t start = processor_time ();
  if (containers->held.count == 0)
    {
      /* Our own root needs no holding.  */
      int self = open ("/proc/self", O_PATH | O_CLOEXEC);
      has_new_root (containers, self);
      close (self);
    }

  pid_list all = recorded_processes (&containers->options->perf, perf);
  for (size_t i = 0; i < all.count; i++)
    {
      int process = open_process (all.items[i]);
      look_at (containers, process);
      close (process);
    }
  free (all.items);

  int64_t work = processor_time () - start;
  int64_t rest = MAX (LEAST_REST, REST_PER_WORK * work);
  return (struct timespec){ rest / SECOND, rest % SECOND };
}
