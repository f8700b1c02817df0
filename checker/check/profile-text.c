/* What a recording shows, for people to read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "check/profile.h"
#include "check/text.h"
#include "support/message.h"

static double
percentage (const struct summary *summary, uint64_t samples)
{
  return 100.0 * (double)samples / (double)summary->profile->user_samples;
}

static void
print_shares (const struct summary *summary, const struct weight *weight)
{
  printf ("  %8.2f%%  %6.2f%%  %6.2f%%  ",
          percentage (summary, weight->avoidable),
          percentage (summary, weight->floor),
          percentage (summary, weight->samples));
}

static void
print_weighed_tables (const struct summary *summary)
{
  if (summary->worst.count)
    puts ("By function:\n  avoidable    floor  samples  cause           "
          "function");
  for (size_t i = 0; i < summary->worst.count; i++)
    {
      const struct ranked_function *row = &summary->worst.items[i];
      print_shares (summary, &row->finding.weight);
      printf ("%-14s  ", cause_name (row->finding.verdict.cause));
      text_end_row (row->finding.label, row->file);
    }
  if (summary->worst.count)
    putchar ('\n');

  if (text_shown_files (summary) == 0)
    return;
  puts ("By file:\n  avoidable    floor  samples  file");
  for (size_t i = 0; i < text_shown_files (summary); i++)
    {
      print_shares (summary, &summary->files.items[i].tally.weight);
      text_end_row (NULL, summary->files.items[i].file);
    }
  text_end_file_table (summary);
}

static void
print_share (const struct summary *summary, uint64_t samples,
             const char *meaning)
{
  printf ("  %6.2f%%  %s\n", percentage (summary, samples), meaning);
}

void
profile_print_text (const struct summary *summary)
{
  const struct profile *profile = summary->profile;
  const struct weight *weight = &summary->total.weight;
  uint64_t judged = weight->samples - weight->unknown;
  print_weighed_tables (summary);
  printf ("Of %" PRIu64 " sample%s in user space (%" PRIu64
          " more in the kernel):\n",
          profile->user_samples, plural (profile->user_samples),
          profile->other_samples);
  print_share (summary, weight->avoidable + weight->floor,
               "have a wrong caller");
  print_share (summary, weight->avoidable - weight->wrecked,
               "  avoidable: the caller is lost");
  print_share (summary, weight->wrecked, "  avoidable: the trace is wrecked");
  print_share (summary, weight->floor, "  floor: prologues, epilogues, stubs");
  print_share (summary, judged - weight->avoidable - weight->floor,
               "have the right caller");
  print_share (summary,
               profile->user_samples - MIN (judged, profile->user_samples),
               "are in code that was not judged");
  putchar ('\n');
}
