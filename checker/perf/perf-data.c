/* Replay a recording, to place each sample in the file mapped at the time.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <search.h>

#include "support/message.h"
#include "perf/perf-file.h"

/* A process's mappings are a list, newest first, so a later one hides an
   earlier one, and a child shares the tail with its parent.  */
struct mapping
{
  const struct happening *mapped;
  const struct mapping *older;
};

struct process
{
  uint32_t pid;
  const struct mapping *newest;
};

struct replay
{
  struct profile *profile;
  void *processes; /* A tsearch tree.  */
  struct mapping *unused_mapping;
};

static int
compare_processes (const void *left, const void *right)
{
  return COMPARE (((const struct process *)left)->pid,
                  ((const struct process *)right)->pid);
}

static struct process *
find_process (struct replay *replay, uint32_t pid)
{
  struct process wanted = { pid, NULL };
  struct process **node
      = tfind (&wanted, &replay->processes, compare_processes);
  if (node)
    return *node;
  struct process *process = xcalloc (1, sizeof *process);
  *process = wanted;
  if (!tsearch (process, &replay->processes, compare_processes))
    fatal ("out of memory");
  return process;
}

static void
place_sample (struct profile *profile, const struct process *process,
              uint64_t address)
{
  profile->user_samples++;
  for (const struct mapping *mapping = process->newest; mapping;
       mapping = mapping->older)
    {
      const struct happening *mapped = mapping->mapped;
      if (address - mapped->address >= mapped->size)
        continue;
      struct sampled_file *file = &profile->files.items[mapped->file];
      *PUSH (file->hits)
          = (struct hit){ address - mapped->address + mapped->offset, 1 };
      file->samples++;
      return;
    }
}

static void
replay_one (struct replay *replay, const struct happening *happening)
{
  struct process *process = find_process (replay, happening->pid);
  switch (happening->kind)
    {
    case SAMPLED:
      place_sample (replay->profile, process, happening->address);
      break;
    case MAPPED:
      *replay->unused_mapping = (struct mapping){ happening, process->newest };
      process->newest = replay->unused_mapping++;
      break;
    case FORKED:
      process->newest = find_process (replay, happening->parent)->newest;
      break;
    case EXECUTED:
      process->newest = NULL;
      break;
    }
}

/* Each processor has a buffer of its own, so the file is not in order.  */
static int
compare_times (const void *left, const void *right)
{
  const struct happening *a = left, *b = right;
  return a->time != b->time ? COMPARE (a->time, b->time)
                            : COMPARE (a->order, b->order);
}

struct profile
read_profile (const char *path)
{
  struct profile profile = { 0 };
  history history = read_perf_file (path, &profile);
  SORT (history, compare_times);

  size_t mapping_count = 0;
  for (size_t i = 0; i < history.count; i++)
    mapping_count += history.items[i].kind == MAPPED;
  struct mapping *mappings = xcalloc (mapping_count, sizeof *mappings);
  struct replay replay = { &profile, NULL, mappings };
  for (size_t i = 0; i < history.count; i++)
    replay_one (&replay, &history.items[i]);
  tdestroy (replay.processes, free);
  free (mappings);
  free (history.items);

  if (profile.user_samples == 0)
    fatal ("%s: has no samples in user space", path);
  for (size_t i = 0; i < profile.files.count; i++)
    SORT (profile.files.items[i].hits, compare_addresses);
  return profile;
}

void
profile_release (struct profile *profile)
{
  for (size_t i = 0; i < profile->files.count; i++)
    {
      free (profile->files.items[i].path);
      free (profile->files.items[i].hits.items);
    }
  free (profile->files.items);
}
