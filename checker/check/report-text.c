/* Findings for people to read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "support/message.h"
#include "check/offenders.h"
#include "check/profile.h"
#include "check/report.h"
#include "check/text.h"

void
print_function_text (const struct options *options, const struct body *body,
                     const struct finding *finding)
{
  const struct verdict *verdict = &finding->verdict;
  char *file = binary_label (body->binary->path, body->binary->member);
  print_escaped (stdout, file);
  fputs (": ", stdout);
  print_escaped (stdout, finding->label);
  printf (": %s: %s", status_name (cause_status (verdict->cause)),
          cause_name (verdict->cause));
  if (verdict->offending)
    printf (" (%zu of %zu instruction%s)", verdict->offending,
            verdict->instructions, plural (verdict->instructions));
  putchar ('\n');
  free (file);

  struct offender offender;
  for (size_t index = 0;
       options->instructions && offender_next (body, &index, &offender);)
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
      text_end_row (row->finding.label, row->file);
    }
  putchar ('\n');
}

static void
print_worst_files (const struct summary *summary)
{
  if (text_shown_files (summary) == 0)
    return;
  puts ("Worst files:\n  functions  wreck the trace  lose the caller  file");
  for (size_t i = 0; i < text_shown_files (summary); i++)
    {
      const struct ranked_file *row = &summary->files.items[i];
      size_t wrecking = 0, losing = 0;
      for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
        if (cause_status (cause) == STATUS_VIOLATION)
          *(cause_wrecks_trace (cause) ? &wrecking : &losing)
              += row->tally.by_cause[cause];
      printf ("  %9zu  %15zu  %15zu  ", row->tally.functions, wrecking,
              losing);
      text_end_row (NULL, row->file);
    }
  text_end_file_table (summary);
}

static void
print_causes (const struct tally *total)
{
  bool any = false;
  for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
    {
      enum status status = cause_status (cause);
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
    profile_print_text (summary);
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
