/* What a recording shows, for people to read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "profile.h"
#include "text.h"
#include "support/message.h"

static double
percentage (uint64_t period, struct load all)
{
  return 100.0 * (double)period / (double)all.period;
}

static void
print_share (uint64_t period, struct load all, const char *meaning)
{
  printf ("  %6.2f%%  %s\n", percentage (period, all), meaning);
}

static void
print_cutters (const struct summary *summary, const char *title,
               const char *noun, const cutter_list *cutters)
{
  size_t shown = MIN (cutters->count, summary->options->top);
  if (shown == 0)
    return;
  printf ("%s, by %s:\n", title, noun);
  for (size_t i = 0; i < shown; i++)
    {
      const struct cutter *cutter = &cutters->items[i];
      printf ("  %6.2f%%  %s",
              percentage (cutter->load.period, summary->profile->chained),
              !cutter->is_unseen_caller ? ""
              : cutter->function        ? "an unseen caller of "
                                        : "unseen callers of code in ");
      char *file = image_label (cutter->image);
      char *function
          = cutter->function
                ? function_label (&cutter->image->binary, cutter->function)
                : NULL;
      text_end_row (function, file);
      free (function);
      free (file);
    }
  size_t hidden = cutters->count - shown;
  if (hidden)
    printf ("  and %zu more %s%s; see --top\n", hidden, noun, plural (hidden));
  putchar ('\n');
}

static void
print_bridges (const struct summary *summary)
{
  const struct survey *survey = summary->profile;
  size_t shown = MIN (survey->bridges.ranked.count, summary->options->top);
  if (shown == 0)
    return;
  puts ("Worth naming in -fplugin-arg-fpenforce-bridge=, with the file that "
        "calls it:");
  for (size_t i = 0; i < shown; i++)
    {
      const struct callee *callee = &survey->bridges.ranked.items[i];
      printf ("  %6.2f%%  ",
              percentage (callee->load.period, survey->chained));
      text_end_row (callee->names, callee->called_in->name);
    }
  putchar ('\n');
}

static void
print_stacks (const struct summary *summary)
{
  static const char *const meanings[STACK_KINDS]
      = { [STACK_GAPPED] = "  but lack a caller on the way",
          [STACK_CUT] = "are cut short by code without frame pointers",
          [STACK_TOO_DEEP] = "are deeper than kernel.perf_event_max_stack",
          [STACK_UNKNOWN] = "could not be judged",
          [STACK_SIGNAL]
          = "  they lack the function that a signal interrupted" };
  const struct survey *survey = summary->profile;
  const struct stacks *stacks = &survey->stacks;
  printf ("Of %" PRIu64 " stack%s of ", survey->chained.samples,
          plural (survey->chained.samples));
  print_escaped (stdout, survey->event);
  puts (", by period:");
  print_share (stacks_of_kind (stacks, STACK_WHOLE).period, survey->chained,
               "are whole: they reach main or the start of their thread");
  for (enum stack_kind kind = STACK_WHOLE + 1; kind < STACK_KINDS; kind++)
    if (stacks_of_kind (stacks, kind).samples)
      print_share (stacks_of_kind (stacks, kind).period, survey->chained,
                   meanings[kind]);
  putchar ('\n');
  print_cutters (summary, "Cut short", "file", &stacks->files);
  print_cutters (summary, "Cut short", "function", &stacks->functions);
  print_cutters (summary, "A caller lost on the way", "function",
                 &stacks->gaps);
  print_bridges (summary);
}

static void
print_columns (const struct summary *summary, const struct weight *weight)
{
  const struct shares *shares = &weight->by[PERIOD];
  struct load all = summary->profile->placed;
  printf ("  %8.2f%%  %6.2f%%  %6.2f%%  ", percentage (shares->avoidable, all),
          percentage (shares->floor, all), percentage (shares->total, all));
}

static void
print_weighed_tables (const struct summary *summary)
{
  if (summary->worst.count)
    puts ("The top frame, by function:\n"
          "  avoidable    floor  samples  cause           function");
  for (size_t i = 0; i < summary->worst.count; i++)
    {
      const struct ranked_function *row = &summary->worst.items[i];
      print_columns (summary, &row->finding.weight);
      printf ("%-14s  ", cause_name (row->finding.verdict.cause));
      text_end_row (row->finding.label, row->file);
    }
  if (summary->worst.count)
    putchar ('\n');

  if (text_shown_files (summary) == 0)
    return;
  puts ("The top frame, by file:\n  avoidable    floor  samples  file");
  for (size_t i = 0; i < text_shown_files (summary); i++)
    {
      print_columns (summary, &summary->files.items[i].tally.weight);
      text_end_row (NULL, summary->files.items[i].file);
    }
  text_end_file_table (summary);
}

static void
print_top_frames (const struct summary *summary)
{
  const struct survey *survey = summary->profile;
  const struct shares *shares = &summary->total.weight.by[PERIOD];
  struct load all = survey->placed;
  uint64_t judged = shares->total - shares->unknown;
  printf ("The top frame of %" PRIu64 " sample%s in user space (%" PRIu64
          " more in the kernel), by period:\n",
          all.samples, plural (all.samples),
          survey->user_samples + survey->other_samples - all.samples);
  print_share (shares->avoidable + shares->floor, all, "have a wrong caller");
  print_share (shares->avoidable - shares->wrecked, all,
               "  avoidable: the caller is lost");
  print_share (shares->wrecked, all, "  avoidable: the trace is wrecked");
  print_share (shares->floor, all, "  floor: prologues, epilogues, stubs");
  print_share (judged - shares->avoidable - shares->floor, all,
               "have the right caller");
  print_share (all.period - judged, all, "are in code that was not judged");
  putchar ('\n');
}

/* A little is always left over, and is no news.  */
static void
print_unjudged (const struct summary *summary)
{
  const struct shares *shares = &summary->total.weight.by[PERIOD];
  struct load all = summary->profile->placed;
  uint64_t judged = shares->total - shares->unknown;
  double unjudged = percentage (
      summary->options->path_count ? shares->unknown : all.period - judged,
      all);
  if (unjudged >= 1)
    printf ("Not judged: %.1f%% of the samples, by period.\n\n", unjudged);
}

void
profile_print_text (const struct summary *summary)
{
  print_unjudged (summary);
  if (summary->profile->chained.samples)
    print_stacks (summary);
  else
    puts ("There are no call chains, so only the top frame was judged.\n"
          "To have whole stacks judged, use perf record --call-graph fp.\n");
  print_weighed_tables (summary);
  print_top_frames (summary);
}
