/* Findings for people to read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "message.h"
#include "report.h"

static void
print_name (const char *function, const char *file)
{
  if (function)
    {
      print_escaped (stdout, function);
      fputs ("  in ", stdout);
    }
  print_escaped (stdout, file);
  putchar ('\n');
}

void
print_function_text (const struct options *options, const struct body *body,
                     const struct finding *finding)
{
  const struct verdict *verdict = &finding->verdict;
  char *file = binary_label (body->binary->path, body->binary->member);
  print_escaped (stdout, file);
  fputs (": ", stdout);
  print_escaped (stdout, finding->label);
  printf (": %s: %s", status_name (status_of (verdict->cause)),
          cause_name (verdict->cause));
  if (verdict->offending)
    printf (" (%zu of %zu instruction%s)", verdict->offending,
            verdict->instructions, plural (verdict->instructions));
  putchar ('\n');
  free (file);

  struct offender offender;
  for (size_t index = 0;
       options->instructions && next_offender (body, &index, &offender);)
    printf ("  %8" PRIx64 "  %-14s  %s\n", offender.address,
            cause_name (offender.cause), offender.text);
}

static void
print_worst_functions (const struct summary *summary)
{
  if (summary->worst.count == 0)
    return;
  puts (
      "Worst functions:\n  cause           offending instructions  function");
  for (size_t i = 0; i < summary->worst.count; i++)
    {
      const struct ranked_function *row = &summary->worst.items[i];
      const struct verdict *verdict = &row->finding.verdict;
      printf ("  %-14s %10zu of %-9zu  ", cause_name (verdict->cause),
              verdict->offending, verdict->instructions);
      print_name (row->finding.label, row->file);
    }
  putchar ('\n');
}

/* How many rows the table of files has.  */
static size_t
shown_files (const struct summary *summary)
{
  return MIN (summary->files.count, summary->options->top);
}

static void
end_file_table (const struct summary *summary)
{
  size_t hidden = summary->files.count - shown_files (summary);
  if (hidden)
    printf ("  and %zu more file%s; see --top\n", hidden, plural (hidden));
  putchar ('\n');
}

static void
print_worst_files (const struct summary *summary)
{
  if (shown_files (summary) == 0)
    return;
  puts ("Worst files:\n  functions  wreck the trace  lose the caller  file");
  for (size_t i = 0; i < shown_files (summary); i++)
    {
      const struct ranked_file *row = &summary->files.items[i];
      size_t wrecking = 0, losing = 0;
      for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (status_of (cause) == STATUS_VIOLATION)
          *(wrecks_trace (cause) ? &wrecking : &losing)
              += row->tally.by_cause[cause];
      printf ("  %9zu  %15zu  %15zu  ", row->tally.functions, wrecking,
              losing);
      print_name (NULL, row->file);
    }
  end_file_table (summary);
}

static void
print_causes (const struct tally *total)
{
  bool any = false;
  for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
    {
      enum status status = status_of (cause);
      if (!total->by_cause[cause] || status == STATUS_OK
          || status == STATUS_EXEMPT)
        continue;
      if (!any)
        puts ("Causes:");
      any = true;
      printf ("  %9zu  %-14s  %s%s\n", total->by_cause[cause],
              cause_name (cause), status == STATUS_UNKNOWN ? "unknown: " : "",
              cause_meaning (cause));
    }
  if (any)
    putchar ('\n');
}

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
      print_name (row->finding.label, row->file);
    }
  if (summary->worst.count)
    putchar ('\n');

  if (shown_files (summary) == 0)
    return;
  puts ("By file:\n  avoidable    floor  samples  file");
  for (size_t i = 0; i < shown_files (summary); i++)
    {
      print_shares (summary, &summary->files.items[i].tally.weight);
      print_name (NULL, summary->files.items[i].file);
    }
  end_file_table (summary);
}

static void
print_share (const struct summary *summary, uint64_t samples,
             const char *meaning)
{
  printf ("  %6.2f%%  %s\n", percentage (summary, samples), meaning);
}

static void
print_profile (const struct summary *summary)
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

static void
print_totals (const struct summary *summary, const struct scan *scan)
{
  const struct tally *total = &summary->total;
  size_t violations = total->by_status[STATUS_VIOLATION];
  printf ("%zu %sfunction%s in %zu file%s: %zu ok, %zu violation%s, %zu "
          "exempt, %zu unknown",
          total->functions, summary->profile ? "sampled " : "",
          plural (total->functions), scan->checked, plural (scan->checked),
          total->by_status[STATUS_OK], violations, plural (violations),
          total->by_status[STATUS_EXEMPT], total->by_status[STATUS_UNKNOWN]);
  if (total->allowed)
    printf ("; %zu allowed, %zu not", total->allowed, total->failing);
  puts (".");
  if (scan->skipped)
    printf ("Skipped %zu other file%s.\n", scan->skipped,
            plural (scan->skipped));
  if (scan->failed)
    printf ("Could not check %zu file%s.\n", scan->failed,
            plural (scan->failed));
}

void
print_summary_text (const struct summary *summary, const struct scan *scan)
{
  if (summary->options->list
      && (summary->total.failing || summary->total.by_status[STATUS_UNKNOWN]))
    putchar ('\n');
  if (summary->profile)
    print_profile (summary);
  else
    {
      if (!summary->options->list)
        print_worst_functions (summary);
      if (scan->checked > 1)
        print_worst_files (summary);
      print_causes (&summary->total);
    }
  print_totals (summary, scan);
}
