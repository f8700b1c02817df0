/* Findings as JSON Lines.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "json.h"
#include "report.h"

static void
open_record (const char *type)
{
  printf ("{\"format\":1,\"type\":\"%s\"", type);
}

static void
print_text (const char *key, const char *text)
{
  putchar (',');
  json_write_member (stdout, key, text);
}

static void
print_number (const char *key, uint64_t number)
{
  printf (",\"%s\":%" PRIu64, key, number);
}

static void
print_origin (const struct binary *binary)
{
  print_text ("file", binary->path);
  if (binary->member)
    print_text ("member", binary->member);
}

static void
print_weight (const struct options *options, const struct weight *weight)
{
  if (!options->perf_data)
    return;
  printf (",\"samples\":{\"total\":%" PRIu64, weight->samples);
  print_number ("avoidable", weight->avoidable);
  print_number ("wrecked", weight->wrecked);
  print_number ("floor", weight->floor);
  print_number ("unknown", weight->unknown);
  putchar ('}');
}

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
  for (size_t index = 0; next_offender (body, &index, &offender);
       separator = ",")
    {
      printf ("%s{\"address\":\"0x%" PRIx64 "\"", separator, offender.address);
      print_text ("cause", cause_name (offender.cause));
      print_text ("text", offender.text);
      putchar ('}');
    }
  putchar (']');
}

void
print_function_json (const struct options *options, const struct body *body,
                     const struct finding *finding)
{
  const struct function *function = finding->function;
  enum cause cause = finding->verdict.cause;
  open_record ("function");
  print_text ("function", finding->label);
  print_text ("status", status_name (status_of (cause)));
  if (cause)
    print_text ("cause", cause_name (cause));
  if (finding->allowed)
    fputs (",\"allowed\":true", stdout);
  print_origin (body->binary);
  printf (",\"address\":\"0x%" PRIx64 "\"",
          shown_address (body->binary, function->section, function->address));
  print_number ("instructions", finding->verdict.instructions);
  print_number ("offending", finding->verdict.offending);
  print_aliases (function);
  print_weight (options, &finding->weight);
  if (options->instructions && finding->verdict.offending)
    print_offenders (body);
  puts ("}");
}

static void
print_tally (const struct options *options, const struct tally *tally)
{
  print_number ("functions", tally->functions);
  for (enum status status = 0; status < STATUS_COUNT; status++)
    print_number (status_name (status), tally->by_status[status]);
  print_number ("failing", tally->failing);
  print_weight (options, &tally->weight);
}

void
print_file_json (const struct options *options, const struct binary *binary,
                 const struct tally *tally)
{
  open_record ("file");
  print_origin (binary);
  print_text ("architecture", binary->arch->name);
  print_tally (options, tally);
  puts ("}");
}

void
print_summary_json (const struct summary *summary, const struct scan *scan)
{
  open_record ("summary");
  print_number ("files", scan->checked);
  print_number ("skipped", scan->skipped);
  print_number ("errors", scan->failed);
  print_tally (summary->options, &summary->total);
  if (summary->profile)
    {
      print_number ("user_samples", summary->profile->user_samples);
      print_number ("kernel_samples", summary->profile->other_samples);
    }
  puts ("}");
}
