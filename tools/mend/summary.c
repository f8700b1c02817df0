/* The few lines that a run ends with.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "summary.h"

#include <inttypes.h>

#include "support/message.h"

enum
{
  CUTTERS_SHOWN = 5
};

static void
start_row (uint64_t count, uint64_t total)
{
  fprintf (stderr, "%10" PRIu64 " %5.1f%%  ", count,
           100.0 * (double)count / (double)total);
}

static void
print_row (uint64_t count, uint64_t total, const char *text)
{
  start_row (count, total);
  fprintf (stderr, "%s\n", text);
}

static void
print_cutters (const cutter_list *files, uint64_t total)
{
  uint64_t others = 0;
  for (size_t i = 0; i < files->count; i++)
    {
      const struct cutter *file = &files->items[i];
      if (i >= CUTTERS_SHOWN)
        others += file->load.samples;
      else if (file->load.samples)
        {
          start_row (file->load.samples, total);
          fputs (file->is_unseen_caller ? "  in a caller of " : "  in ",
                 stderr);
          char *label = image_label (file->image);
          print_escaped (stderr, label);
          free (label);
          fputc ('\n', stderr);
        }
    }
  if (others)
    print_row (others, total, "  in other files");
}

void
print_summary (const char *output, const uint64_t *counts,
               const struct stacks *stacks)
{
  uint64_t total = 0;
  for (int i = 0; i < OUTCOME_COUNT; i++)
    total += counts[i];
  complain ("%s: %" PRIu64 " sample%s", output, total, plural (total));
  if (total == 0)
    return;

  print_row (counts[OUTCOME_RIGHT], total, "right");
  print_row (counts[OUTCOME_WORDS], total, "mended by stack words");
  print_row (counts[OUTCOME_PROOF], total, "mended by proof");
  print_row (counts[OUTCOME_MARKED], total, "marked: the caller is unknown");
  print_row (counts[OUTCOME_CUT] + counts[OUTCOME_CUT_BEYOND_WORDS], total,
             "cut by code without frame pointers");
  print_cutters (&stacks->files, total);
  if (counts[OUTCOME_CUT_BEYOND_WORDS])
    print_row (counts[OUTCOME_CUT_BEYOND_WORDS], total,
               "  the rest lies beyond the stack words; see --stack-size");
  if (counts[OUTCOME_TOO_DEEP])
    print_row (counts[OUTCOME_TOO_DEEP], total,
               "deeper than kernel.perf_event_max_stack");
  if (counts[OUTCOME_UNJUDGED])
    print_row (counts[OUTCOME_UNJUDGED], total, "not known to be whole");
  if (counts[OUTCOME_LEFT_ALONE])
    print_row (counts[OUTCOME_LEFT_ALONE], total,
               "left alone: the code cannot be read");
  if (counts[OUTCOME_NO_USER_CHAIN])
    print_row (counts[OUTCOME_NO_USER_CHAIN], total, "without a user stack");
}
