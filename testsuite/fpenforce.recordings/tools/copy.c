/* copy INPUT OUTPUT [ADDRESS]: copy a recording without its stack words.
   With ADDRESS, put that after the first entry of each user chain.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/profile.h"
#include "perf/writer.h"
#include "support/message.h"

const char program_name[] = "copy";

static void
insert (struct writer *writer, const struct perf_record *item,
        const struct sample *sample, uint64_t address)
{
  static uint64_t chain[MAX_PERF_RECORD_SIZE / 8 + 1];
  for (size_t i = 0; i < sample->user.count; i++)
    chain[i + (i > 0)] = chain_entry (sample->user, i);
  chain[1] = address;
  writer_replace_chain (writer, item, sample, chain, sample->user.count + 1);
}

int
main (int argc, char **argv)
{
  if (argc < 3)
    fatal ("needs an input and an output");
  struct profile *profile = profile_open (argv[1], NULL);
  struct writer *writer = writer_open (
      argv[2], profile->recording, (struct omissions){ .stack_words = true });
  struct perf_record item;
  struct sample sample;
  for (profile_start (profile); profile_next (profile, &item, &sample);)
    if (argc > 3 && sample.user.count)
      insert (writer, &item, &sample, strtoull (argv[3], NULL, 0));
    else
      writer_copy (writer, &item);
  writer_finish (writer);
  profile_close (profile);
  return EXIT_CLEAN;
}
