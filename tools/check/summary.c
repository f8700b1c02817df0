/* Sum findings up, and keep the worst of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <string.h>

#include "summary.h"

void
tally_add (struct tally *tally, const struct finding *finding, bool fails)
{
  tally->functions++;
  tally->by_status[cause_status (finding->verdict.cause)]++;
  tally->by_cause[finding->verdict.cause] += !finding->allowed;
  tally->allowed += finding->allowed;
  tally->failing += fails;
  if (cause_status (finding->verdict.cause) == STATUS_VIOLATION)
    tally->by_origin[finding->origin.kind] += !finding->allowed;
  add_weight (&tally->weight, &finding->weight);

  enum status status = cause_status (finding->verdict.cause);
  for (const struct function *part = finding->function; part;
       part = part->next_part)
    if (status == STATUS_UNKNOWN)
      tally->unjudged_bytes += finding->allowed ? 0 : part->size;
    else if (!finding->function->settled)
      tally->judged_bytes += part->size;
}

static void
add_counts (size_t *sums, const size_t *more, size_t count)
{
  for (size_t i = 0; i < count; i++)
    sums[i] += more[i];
}

void
tally_merge (struct tally *sum, const struct tally *more)
{
  sum->functions += more->functions;
  add_counts (sum->by_status, more->by_status, STATUS_COUNT);
  add_counts (sum->by_cause, more->by_cause, CAUSE_COUNT);
  add_counts (sum->by_origin, more->by_origin, ORIGIN_COUNT);
  sum->allowed += more->allowed;
  sum->judged_bytes += more->judged_bytes;
  sum->unjudged_bytes += more->unjudged_bytes;
  sum->unread += more->unread;
  sum->failing += more->failing;
  add_weight (&sum->weight, &more->weight);
}

bool
judged_too_little (const struct summary *summary)
{
  if (!summary->profile)
    return is_mostly_unjudged (&summary->total);
  if (summary->options->allow_empty)
    return false;
  /* Paths say that only the samples in those files are of interest.  */
  const struct shares *shares = &summary->total.weight.by[PERIOD];
  uint64_t judged = shares->total - shares->unknown;
  return judged < (summary->options->path_count
                       ? shares->total
                       : summary->profile->placed.period)
                      - judged;
}

enum package_verdict
package_verdict (const struct package_row *row)
{
  if (row->counts.failed)
    return PACKAGE_ERROR;
  if (row->tally.failing)
    return PACKAGE_FAIL;
  if (row->tally.unread || is_mostly_unjudged (&row->tally))
    return PACKAGE_ERROR;
  if (row->counts.checked)
    return PACKAGE_PASS;
  return row->counts.unsupported ? PACKAGE_UNSUPPORTED : PACKAGE_NO_CODE;
}

const char *
package_verdict_name (enum package_verdict verdict)
{
  static const char *const names[PACKAGE_VERDICTS]
      = { "pass", "fail", "error", "unsupported", "no-code" };
  return names[verdict];
}

size_t
summary_count_packages (const struct summary *summary,
                        enum package_verdict verdict)
{
  size_t count = 0;
  for (size_t i = 0; i < summary->packages.count; i++)
    count += package_verdict (&summary->packages.items[i]) == verdict;
  return count;
}

int
finding_compare (const void *left, const void *right)
{
  const struct finding *a = left, *b = right;
  int order = compare_weights (&a->weight, &b->weight);
  if (order == 0)
    order = verdict_compare (&a->verdict, &b->verdict);
  return order ? order : strcmp (a->label, b->label);
}

static int
compare_functions (const void *left, const void *right)
{
  const struct ranked_function *a = left, *b = right;
  int order = finding_compare (&a->finding, &b->finding);
  return order ? order : strcmp (a->file, b->file);
}

static int
compare_files (const void *left, const void *right)
{
  const struct ranked_file *a = left, *b = right;
  int order = compare_weights (&a->tally.weight, &b->tally.weight);
  if (order == 0)
    order = COMPARE (b->tally.failing, a->tally.failing);
  return order ? order : strcmp (a->file, b->file);
}

static void
keep_worst (struct summary *summary, size_t count)
{
  SORT (summary->worst, compare_functions);
  while (summary->worst.count > count)
    {
      struct ranked_function *last
          = &summary->worst.items[--summary->worst.count];
      free (last->finding.label);
      free (last->file);
    }
}

static char *
file_label (const struct summary *summary, const struct binary *binary)
{
  return summary->profile
             ? image_label (summary->profile->visited)
             : source_label (binary->package, binary->path, binary->member);
}

void
summary_add_function (struct summary *summary, struct ranked_function row)
{
  row.finding.function = NULL;
  row.finding.origin.source = NULL;
  *PUSH (summary->worst) = row;
  /* Pruning now and then keeps both time and memory small.  */
  if (summary->worst.count / 2 > summary->options->top)
    {
      keep_worst (summary, summary->options->top);
      summary->is_pruned = true;
    }
}

void
summary_rank_function (struct summary *summary, const struct binary *binary,
                       const struct finding *finding)
{
  /* Most cannot make the table: it has had as many rows, all worse.  */
  size_t top = summary->options->top;
  if (top == 0
      || (summary->is_pruned
          && finding_compare (finding, &summary->worst.items[top - 1].finding)
                 > 0))
    return;
  char *file = file_label (summary, binary),
       *origin = origin_remark (finding->origin);
  struct ranked_function row = { *finding, xasprintf ("%s%s", file, origin) };
  row.finding.label = xstrdup (finding->label);
  summary_add_function (summary, row);
  free (file);
  free (origin);
}

void
summary_rank_file (struct summary *summary, const struct binary *binary,
                   const struct tally *tally)
{
  *PUSH (summary->files)
      = (struct ranked_file){ file_label (summary, binary), *tally };
}

void
summary_sort (struct summary *summary)
{
  keep_worst (summary, summary->options->top);
  SORT (summary->files, compare_files);
}

void
summary_release (struct summary *summary)
{
  keep_worst (summary, 0);
  free (summary->worst.items);
  for (size_t i = 0; i < summary->files.count; i++)
    free (summary->files.items[i].file);
  free (summary->files.items);
  free (summary->packages.items);
}
