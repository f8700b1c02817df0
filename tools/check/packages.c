/* Check each package in a process of its own, and add up what they find.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Both sides are one program, so structures are passed as they are, each
   followed by its strings.  */

#include "packages.h"

#include <string.h>

#include "input/package.h"
#include "support/jobs.h"
#include "support/message.h"

struct packages
{
  struct check *check;
  struct scan *scan;
  struct debug_index debug_index;
};

#define SEND(result, value) fwrite (&(value), sizeof (value), 1, result)
#define RECEIVE(result, value) receive (result, &(value), sizeof (value))

static void
receive (FILE *result, void *value, size_t size)
{
  if (fread (value, 1, size, result) != size)
    fatal ("cannot read a temporary file back");
}

static void
send_text (FILE *result, const char *text)
{
  size_t length = strlen (text);
  SEND (result, length);
  fputs (text, result);
}

static size_t
receive_count (FILE *result)
{
  size_t count;
  RECEIVE (result, count);
  return count;
}

static char *
receive_text (FILE *result)
{
  size_t length = receive_count (result);
  char *text = xcalloc (length + 1, 1);
  receive (result, text, length);
  return text;
}

static void
send_tables (FILE *result, const struct summary *summary)
{
  SEND (result, summary->worst.count);
  for (size_t i = 0; i < summary->worst.count; i++)
    {
      SEND (result, summary->worst.items[i]);
      send_text (result, summary->worst.items[i].finding.label);
      send_text (result, summary->worst.items[i].file);
    }
  SEND (result, summary->files.count);
  for (size_t i = 0; i < summary->files.count; i++)
    {
      SEND (result, summary->files.items[i]);
      send_text (result, summary->files.items[i].file);
    }
}

static void
receive_tables (FILE *result, struct summary *summary)
{
  for (size_t left = receive_count (result); left > 0; left--)
    {
      struct ranked_function row;
      RECEIVE (result, row);
      row.finding.label = receive_text (result);
      row.file = receive_text (result);
      summary_add_function (summary, row);
    }
  for (size_t left = receive_count (result); left > 0; left--)
    {
      struct ranked_file *row = PUSH (summary->files);
      RECEIVE (result, *row);
      row->file = receive_text (result);
    }
}

static void
send_allowances (FILE *result, const struct allow_list *list)
{
  for (size_t i = 0; i < allow_count (list); i++)
    fputc (allow_entry (list, i)->used, result);
  SEND (result, list->additions.count);
  for (size_t i = 0; i < list->additions.count; i++)
    send_text (result, list->additions.items[i]);
}

static void
receive_allowances (FILE *result, struct allow_list *list)
{
  for (size_t i = 0; i < allow_count (list); i++)
    allow_entry (list, i)->used |= fgetc (result) > 0;
  for (size_t left = receive_count (result); left > 0; left--)
    *PUSH (list->additions) = receive_text (result);
}

static void
work (void *context, size_t index, FILE *result)
{
  const struct packages *packages = context;
  struct check *check = packages->check;
  struct scan *scan = packages->scan;
  /* The parent keeps what was found before.  */
  check->summary = (struct summary){ .options = check->options };
  check->allow_list.additions.count = 0;
  scan->counts = (struct scan_counts){ 0 };

  const char *path = scan->packages.items[index];
  package_scan (scan, path, &packages->debug_index);
  struct package_row row = { path, scan->counts, check->summary.total };
  SEND (result, row);
  send_tables (result, &check->summary);
  send_allowances (result, &check->allow_list);
}

static void
collect (void *context, size_t index, FILE *result, int signal)
{
  const struct packages *packages = context;
  struct check *check = packages->check;
  struct scan *scan = packages->scan;
  struct package_row row
      = { .path = scan->packages.items[index], .counts.failed = 1 };
  if (result)
    {
      RECEIVE (result, row);
      receive_tables (result, &check->summary);
      receive_allowances (result, &check->allow_list);
    }
  else
    complain ("%s: its check did not finish%s%s", row.path, signal ? ": " : "",
              signal ? strsignal (signal) : "");

  tally_merge (&check->summary.total, &row.tally);
  scan->counts.checked += row.counts.checked;
  scan->counts.skipped += row.counts.skipped;
  scan->counts.failed += row.counts.failed;
  scan->counts.unsupported += row.counts.unsupported;
  /* A debug package is a part of the one that it serves.  */
  if (!row.counts.debug_files || package_verdict (&row) != PACKAGE_NO_CODE)
    *PUSH (check->summary.packages) = row;
  progress_show ("Checking: %zu of %zu packages, %zu functions", index + 1,
                 scan->packages.count, check->summary.total.functions);
}

void
packages_check (struct check *check, struct scan *scan)
{
  struct packages packages
      = { check, scan, debug_index_build (&scan->packages) };
  jobs_run (&(struct jobs){ .count = scan->packages.count,
                            .width = check->options->jobs,
                            .context = &packages,
                            .work = work,
                            .collect = collect });
  debug_index_release (&packages.debug_index);
}
