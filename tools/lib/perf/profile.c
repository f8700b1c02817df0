/* Read a recording for its processes, then for its samples.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/profile.h"

#include "perf/tree.h"
#include "support/message.h"

enum
{
  ITEMS_PER_PROGRESS = 1 << 14
};

/* The samples of one visit to the kernel.  */
struct visit
{
  uint64_t cookie;
  uint32_t tid;
  unsigned counted_in_pass;
  struct load load;
};

static int
compare_visits (const void *left, const void *right)
{
  const struct visit *a = left, *b = right;
  return a->cookie != b->cookie ? COMPARE (a->cookie, b->cookie)
                                : COMPARE (a->tid, b->tid);
}

static bool
next_perf_record (struct profile *profile, struct perf_record *item,
                  struct sample *sample)
{
  if (!recording_next (profile->recording, item))
    return false;
  if (profile->show_progress && item->number % ITEMS_PER_PROGRESS == 0)
    profile->show_progress (recording_progress (profile->recording));
  parse_sample (&profile->recording->events, item, sample);
  return true;
}

struct profile *
profile_open (const char *path, void (*show_progress) (double done))
{
  struct profile *profile = xcalloc (1, sizeof *profile);
  struct recording *recording = profile->recording = recording_open (path);
  profile->processes = processes_new (&profile->files);
  profile->show_progress = show_progress;

  struct perf_record item;
  struct sample sample;
  while (next_perf_record (profile, &item, &sample))
    {
      profile->has_user_chains |= sample.user.count > 0;
      profile->has_deferred_chains |= sample.is_deferred_chain;
      if (item.type == PERF_RECORD_SAMPLE)
        {
          profile->samples++;
          event_of (&recording->events, &item)->samples++;
        }
      else if (item.type == PERF_RECORD_LOST && item.body.size >= 16)
        profile->lost += read_word (item.body.bytes + 8);
      else if (item.type == PERF_RECORD_BUILD_ID)
        files_note_build_id (&profile->files, recording->name, &item);
      else
        processes_note (profile->processes, &recording->events, &item);
    }
  processes_settle (profile->processes);
  files_settle (&profile->files, recording);
  return profile;
}

void
profile_close (struct profile *profile)
{
  tree_release (&profile->waiting);
  tree_release (&profile->late);
  processes_free (profile->processes);
  files_release (&profile->files);
  recording_close (profile->recording);
  free (profile);
}

/* A thread that moves to another processor may have its chain earlier in the
   file than its samples.  It takes a pass to find these few.  */
static void
find_late_samples (struct profile *profile)
{
  struct perf_record item;
  struct sample sample;
  recording_rewind (profile->recording);
  while (profile_next (profile, &item, &sample))
    continue;
  profile->late = profile->waiting;
  profile->waiting = NULL;
}

void
profile_start (struct profile *profile)
{
  if (profile->has_deferred_chains && profile->passes == 0)
    find_late_samples (profile);
  profile->passes++;
  tree_release (&profile->waiting);
  recording_rewind (profile->recording);
}

/* Each event gets a copy of a deferred chain.  The first takes the load.  */
static struct load
collect (struct profile *profile, const struct visit *key)
{
  struct load load = { 0 };
  struct visit *visit = tree_find (&profile->waiting, key, compare_visits);
  if (visit)
    {
      load = visit->load;
      tree_remove (&profile->waiting, visit, compare_visits);
    }
  visit = tree_find (&profile->late, key, compare_visits);
  if (visit && visit->counted_in_pass != profile->passes)
    {
      visit->counted_in_pass = profile->passes;
      add_load (&load, visit->load);
    }
  return load;
}

bool
profile_next (struct profile *profile, struct perf_record *item,
              struct sample *sample)
{
  if (!next_perf_record (profile, item, sample))
    return false;
  struct visit key = { .cookie = sample->cookie, .tid = sample->tid };
  struct load own = { 1, MAX (sample->period, 1), !sample->in_user_mode };
  if (sample->is_deferred_chain)
    sample->load = collect (profile, &key);
  else if (!sample->event || !sample->event->chosen)
    return true;
  else if (!sample->awaits_chain)
    sample->load = own;
  else if (profile->has_deferred_chains)
    {
      struct visit *visit
          = tree_enter (&profile->waiting, &key, sizeof key, compare_visits);
      add_load (&visit->load, own);
    }
  return true;
}

bool
user_address (const struct recording *recording, const struct sample *sample,
              uint64_t *address)
{
  /* perf's number for the program counter, by the start of uname -m.  */
  static const struct
  {
    const char *machine;
    unsigned number;
  } counters[]
      = { { "x86", 8 }, { "i686", 8 }, { "aarch64", 32 }, { "riscv", 0 } };

  /* A precise sample is unwound from a later instruction than its own.  */
  *address = sample->user.count ? chain_entry (sample->user, 0) : sample->ip;
  if (sample->user.count || sample->in_user_mode)
    return true;
  const char *machine
      = sample->register_abi ? recording_text (recording, FEATURE_ARCH) : NULL;
  for (size_t i = 0; machine && i < ARRAY_SIZE (counters); i++)
    if (strncmp (machine, counters[i].machine, strlen (counters[i].machine))
        == 0)
      return sample_register (sample, counters[i].number, address);
  return false;
}
