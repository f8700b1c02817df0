/* Mend one recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* After the pass that opens it, one more writes the copy.  Neither keeps a
 * sample.  */

#include "mend.h"

#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>

#include "chain.h"
#include "mark.h"
#include "perf/writer.h"
#include "summary.h"
#include "support/message.h"

static void
show_reading (double done)
{
  progress_show ("Reading: %.0f%%", 100 * done);
}

static void
show_mending (double done)
{
  progress_show ("Mending: %.0f%%", 100 * done);
}

static void
require_known_machine (const struct recording *recording, const char *name)
{
  if (strncmp (name, "x86", 3) != 0 && strcmp (name, "x32") != 0
      && strcmp (name, "aarch64") != 0 && fnmatch ("i[3-6]86", name, 0) != 0)
    fatal ("%s: was recorded on %s; only x86-64, i386 and AArch64 can be "
           "mended",
           recording->name, name);
}

/* Does some event ask for a user chain, and for the FIELDS too?  */
static bool
asks_for_chains (const struct events *events, uint64_t fields)
{
  fields |= PERF_SAMPLE_CALLCHAIN;
  for (size_t i = 0; i < events->all.count; i++)
    if ((events->all.items[i]->sample_type & fields) == fields
        && !(events->all.items[i]->flags & FLAG_NO_USER_CHAIN))
      return true;
  return false;
}

static void
check_recording (const struct recording *recording,
                 const struct options *options)
{
  const char *machine = recording_text (recording, FEATURE_ARCH);
  if (machine)
    require_known_machine (recording, machine);
  if (!asks_for_chains (&recording->events, 0))
    fatal ("%s: has no call chains by frame pointer; record with "
           "--call-graph fp",
           recording->name);
  if (options->runs_perf
      && !asks_for_chains (&recording->events, PERF_SAMPLE_STACK_USER))
    complain ("this perf cannot be made to record stack words beside call "
              "chains; mending by proof");
}

/* A pipe from an old perf names no architecture, but its binaries do.  */
static void
check_images (const struct images *images)
{
  for (size_t i = 0; i < images->all.count; i++)
    if (!images->all.items[i]->problem)
      require_known_machine (images->profile->recording,
                             images->all.items[i]->binary.arch->name);
}

static void
name_missing_files (const struct mapped_files *files)
{
  for (size_t i = 0; i < files->all.count; i++)
    {
      const struct mapped_file *file = files->all.items[i];
      if (file->image && file->image->problem && is_backed_by_file (file))
        complain ("%s: %s; its samples are left alone", file->path,
                  file->image->problem);
    }
}

/* Add the samples of each outcome to COUNTS.  */
static void
write_copy (struct profile *profile, struct mender *mender,
            struct writer *writer, uint64_t *counts)
{
  struct perf_record item;
  struct sample sample;
  profile->show_progress = show_mending;
  for (profile_start (profile); profile_next (profile, &item, &sample);)
    {
      if (!sample.event)
        {
          copy_with_mark_mapping (writer, &item);
          continue;
        }
      enum outcome outcome = mend_chain (
          mender, view_of (profile->processes, &sample), &sample);
      if (mender->chain.count == 0)
        writer_copy (writer, &item);
      else if (!writer_replace_chain (writer, &item, &sample,
                                      mender->chain.items, mender->chain.count)
               && outcome < OUTCOME_CUT)
        outcome = OUTCOME_LEFT_ALONE;
      counts[outcome] += sample.load.samples;
    }
}

void
mend (const struct options *options)
{
  struct profile *profile = profile_open (options->input, show_reading);
  const struct recording *recording = profile->recording;
  check_recording (recording, options);
  struct images images = { .profile = profile,
                           .debug_dir = options->debug_dir,
                           .places = &options->places };
  struct stacks stacks = { .sites = sites_new (&images) };
  struct mender mender
      = { .stacks = &stacks,
          .uprobes = uprobes_examine (profile, stacks.sites) };
  uint64_t counts[OUTCOME_COUNT] = { 0 };
  struct omissions omits = { .stack_words = asks_for_chains (
                                 &recording->events, PERF_SAMPLE_STACK_USER),
                             .compression = options->is_compressed_for_us };
  struct writer *writer = writer_open (options->output, recording, omits);
  write_copy (profile, &mender, writer, counts);
  check_images (&images);
  writer_finish (writer);

  name_missing_files (&profile->files);
  /* perf tells this only in a pass that --buildid-mmap and -z leave out.  */
  if (options->runs_perf && profile->lost)
    complain ("perf fell behind, and lost %" PRIu64 " sample%s; try a lower "
              "rate or a smaller --stack-size",
              profile->lost, plural (profile->lost));
  stacks_rank (&stacks);
  print_summary (options->output, counts, &stacks);

  mender_release (&mender);
  stacks_release (&stacks);
  sites_free (stacks.sites);
  images_release (&images);
  profile_close (profile);
}
