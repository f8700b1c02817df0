/* Findings as JSON Lines.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "json.h"
#include "offenders.h"
#include "profile.h"
#include "json-line.h"
#include "report.h"

static void
print_aliases (const struct function *function)
{
  for (size_t i = 1; i < function->name_count; i++)
    {
      fputs (i == 1 ? ",\"aliases\":[{" : ",{", stdout);
      json_write_member (stdout, "function", function->names[i].name);
      fputs (i + 1 == function->name_count ? "}]" : "}", stdout);
    }
}

static void
print_offenders (const struct body *body)
{
  const char *separator = "";
  struct offender offender;
  fputs (",\"offenders\":[", stdout);
  for (size_t index = 0; offender_next (body, &index, &offender);
       separator = ",")
    {
      printf ("%s{\"address\":\"0x%" PRIx64 "\"", separator, offender.address);
      line_text ("cause", cause_name (offender.cause));
      line_text ("text", offender.text);
      putchar ('}');
    }
  putchar (']');
}

void
report_function_json (const struct options *options, const struct body *body,
                      const struct finding *finding)
{
  const struct function *function = finding->function;
  enum cause cause = finding->verdict.cause;
  line_open ("function");
  line_text ("function", finding->label);
  line_text ("status", status_name (cause_status (cause)));
  if (cause)
    line_text ("cause", cause_name (cause));
  if (finding->allowed)
    fputs (",\"allowed\":true", stdout);
  line_file (body->binary);
  profile_print_binary_json (options, body->binary);
  printf (",\"address\":\"0x%" PRIx64 "\"",
          binary_shown_address (body->binary, function->section,
                                function->address));
  line_number ("instructions", finding->verdict.instructions);
  line_number ("offending", finding->verdict.offending);
  if (finding->origin.kind)
    line_text ("origin", origin_name (finding->origin.kind));
  if (finding->origin.source)
    line_text ("source", finding->origin.source);
  print_aliases (function);
  profile_print_weight_json (options, &finding->weight);
  if (options->instructions && finding->verdict.offending)
    print_offenders (body);
  puts ("}");
}

static void
print_origins (const struct tally *tally)
{
  bool any = false;
  for (enum origin_kind kind = ORIGIN_UNKNOWN + 1; kind < ORIGIN_COUNT; kind++)
    if (tally->by_origin[kind])
      {
        printf ("%s\"%s\":%zu", any ? "," : ",\"origins\":{",
                origin_name (kind), tally->by_origin[kind]);
        any = true;
      }
  if (any)
    putchar ('}');
}

static void
print_tally (const struct options *options, const struct tally *tally)
{
  line_number ("functions", tally->functions);
  for (enum status status = 0; status < STATUS_COUNT; status++)
    line_number (status_name (status), tally->by_status[status]);
  line_number ("failing", tally->failing);
  line_number ("judged_bytes", tally->judged_bytes);
  line_number ("unjudged_bytes", tally->unjudged_bytes);
  if (tally->unread)
    line_number ("unread", tally->unread);
  print_origins (tally);
  profile_print_weight_json (options, &tally->weight);
}

void
report_file_json (const struct options *options, const struct binary *binary,
                  const struct tally *tally)
{
  line_open ("file");
  line_file (binary);
  profile_print_binary_json (options, binary);
  line_text ("architecture", binary->arch->name);
  print_tally (options, tally);
  puts ("}");
}

static void
print_counts (const struct scan_counts *counts)
{
  line_number ("files", counts->checked);
  line_number ("skipped", counts->skipped);
  line_number ("errors", counts->failed);
}

static void
print_package (const struct options *options, const struct package_row *row)
{
  line_open ("package");
  line_text ("package", row->path);
  line_text ("verdict", package_verdict_name (package_verdict (row)));
  print_counts (&row->counts);
  print_tally (options, &row->tally);
  puts ("}");
}

void
report_summary_json (const struct summary *summary, const struct scan *scan)
{
  for (size_t i = 0; i < summary->packages.count; i++)
    print_package (summary->options, &summary->packages.items[i]);
  line_open ("summary");
  if (summary->packages.count)
    {
      line_number ("packages", summary->packages.count);
      line_number ("failing_packages",
                   summary_count_packages (summary, PACKAGE_FAIL));
    }
  print_counts (&scan->counts);
  print_tally (summary->options, &summary->total);
  if (summary->profile)
    profile_print_summary_json (summary);
  puts ("}");
}
