/* Sum findings up, and keep the worst of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <string.h>

#include "check/summary.h"
#include "input/scan.h"

void
tally_add (struct tally *tally, const struct finding *finding, bool fails)
{
  tally->functions++;
  tally->by_status[cause_status (finding->verdict.cause)]++;
  tally->by_cause[finding->verdict.cause] += !finding->allowed;
  tally->allowed += finding->allowed;
  tally->failing += fails;
  add_weight (&tally->weight, &finding->weight);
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
  return summary->profile ? image_label (summary->profile->visited)
                          : binary_label (binary->path, binary->member);
}

void
summary_rank_function (struct summary *summary, const struct binary *binary,
                       const struct finding *finding)
{
  struct ranked_function *row = PUSH (summary->worst);
  *row = (struct ranked_function){ *finding, file_label (summary, binary) };
  row->finding.function = NULL;
  row->finding.label = xstrdup (finding->label);
  /* Pruning now and then keeps both time and memory small.  */
  if (summary->worst.count / 2 > summary->options->top)
    keep_worst (summary, summary->options->top);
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
}
