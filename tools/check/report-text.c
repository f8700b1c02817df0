/* Findings for people to read.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "support/message.h"
#include "offenders.h"
#include "profile.h"
#include "report.h"
#include "text.h"

void
report_function_text (const struct options *options, const struct body *body,
                      const struct finding *finding)
{
  const struct verdict *verdict = &finding->verdict;
  const struct binary *binary = body->binary;
  char *file = source_label (binary->package, binary->path, binary->member);
  char *origin = origin_remark (finding->origin);
  print_escaped (stdout, file);
  fputs (": ", stdout);
  text_function (finding->label);
  printf (": %s: %s", status_name (cause_status (verdict->cause)),
          cause_name (verdict->cause));
  if (verdict->offending)
    printf (" (%zu of %zu instruction%s)", verdict->offending,
            verdict->instructions, plural (verdict->instructions));
  print_escaped (stdout, origin);
  putchar ('\n');
  free (file);
  free (origin);

  struct offender offender;
  for (size_t index = 0;
       options->instructions && offender_next (body, &index, &offender);)
    printf ("  %8" PRIx64 "  %-14s  %s\n", offender.address,
            cause_name (offender.cause), offender.text);
}

static void
print_unjudged (const struct tally *total)
{
  uint64_t all = total->judged_bytes + total->unjudged_bytes;
  if (total->unjudged_bytes)
    printf ("Not judged: %.1f%% of the code, %" PRIu64 " of %" PRIu64
            " bytes.\n\n",
            100.0 * (double)total->unjudged_bytes / (double)all,
            total->unjudged_bytes, all);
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
print_origins (const struct tally *total)
{
  size_t known = 0;
  for (enum origin_kind kind = ORIGIN_UNKNOWN + 1; kind < ORIGIN_COUNT; kind++)
    known += total->by_origin[kind];
  if (known == 0)
    return;
  puts ("Where the violations come from:");
  for (enum origin_kind kind = 0; kind < ORIGIN_COUNT; kind++)
    if (total->by_origin[kind])
      printf ("  %9zu  %s\n", total->by_origin[kind], origin_meaning (kind));
  putchar ('\n');
}

static void
print_package_row (const char *verdict, const struct tally *tally,
                   const char *name)
{
  printf ("  %-11s %9zu %9zu %8zu %9zu %9zu %8zu  ", verdict, tally->functions,
          tally->by_status[STATUS_OK], tally->by_status[STATUS_UNKNOWN],
          tally->allowed, tally->failing, tally->by_origin[ORIGIN_ASSEMBLY]);
  text_end_row (NULL, name);
}

static void
print_packages (const struct summary *summary)
{
  size_t count = summary->packages.count;
  if (count == 0)
    return;
  struct tally total = { 0 };
  puts ("By package:\n  verdict     functions        ok  unknown   allowed   "
        "failing assembly  package");
  for (size_t i = 0; i < count; i++)
    {
      const struct package_row *row = &summary->packages.items[i];
      print_package_row (package_verdict_name (package_verdict (row)),
                         &row->tally, row->path);
      tally_merge (&total, &row->tally);
    }
  print_package_row ("", &total, "total");

  printf ("\n%zu package%s", count, plural (count));
  const char *separator = ": ";
  for (enum package_verdict verdict = 0; verdict < PACKAGE_VERDICTS; verdict++)
    if (verdict <= PACKAGE_FAIL || summary_count_packages (summary, verdict))
      {
        printf ("%s%zu %s", separator,
                summary_count_packages (summary, verdict),
                package_verdict_name (verdict));
        separator = ", ";
      }
  puts (".");
}

static void
print_totals (const struct summary *summary, const struct scan *scan)
{
  const struct tally *total = &summary->total;
  size_t violations = total->by_status[STATUS_VIOLATION];
  printf ("%zu %sfunction%s in %zu file%s: %zu ok, %zu violation%s, %zu "
          "exempt, %zu unknown",
          total->functions, summary->profile ? "sampled " : "",
          plural (total->functions), scan->counts.checked,
          plural (scan->counts.checked), total->by_status[STATUS_OK],
          violations, plural (violations), total->by_status[STATUS_EXEMPT],
          total->by_status[STATUS_UNKNOWN]);
  if (total->allowed)
    printf ("; %zu allowed, %zu not", total->allowed, total->failing);
  puts (".");
  if (scan->counts.skipped)
    printf ("Skipped %zu other file%s.\n", scan->counts.skipped,
            plural (scan->counts.skipped));
  if (scan->counts.unsupported)
    printf ("%zu of those hold%s code that cannot be judged; --strict names "
            "them.\n",
            scan->counts.unsupported,
            scan->counts.unsupported == 1 ? "s" : "");
  if (total->unread)
    printf ("Could not judge most of %zu file%s.\n", total->unread,
            plural (total->unread));
  if (scan->counts.failed)
    printf ("Could not check %zu file%s.\n", scan->counts.failed,
            plural (scan->counts.failed));
}

void
report_summary_text (const struct summary *summary, const struct scan *scan)
{
  if (summary->options->list
      && (summary->total.failing || summary->total.by_status[STATUS_UNKNOWN]))
    putchar ('\n');
  if (summary->profile)
    profile_print_text (summary);
  else
    {
      print_unjudged (&summary->total);
      if (!summary->options->list)
        print_worst_functions (summary);
      if (scan->counts.checked > 1)
        print_worst_files (summary);
      print_causes (&summary->total);
      print_origins (&summary->total);
      print_packages (summary);
    }
  print_totals (summary, scan);
}
