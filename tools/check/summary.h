/* Findings, their sums, and the worst of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUMMARY_H
#define FPENFORCE_SUMMARY_H

#include "options.h"
#include "profile-survey.h"
#include "elf/origin.h"

struct finding
{
  const struct function *function; /* Good while its binary is.  */
  char *label;
  struct verdict verdict;
  struct code_origin
      origin; /* Of a violation.  Its source is as short-lived.  */
  bool allowed;
  struct weight weight;
};

struct tally
{
  size_t functions;
  size_t by_status[STATUS_COUNT]; /* These include the allowed.  */
  size_t by_cause[CAUSE_COUNT];   /* These do not.  */
  size_t by_origin[ORIGIN_COUNT]; /* Violations, but for the allowed.  */
  size_t allowed;
  /* Of code.  What is exempt, or unknown but allowed, is in neither.  */
  uint64_t judged_bytes, unjudged_bytes;
  size_t unread;  /* Files in which most code could not be judged.  */
  size_t failing; /* What makes the exit status 1.  */
  struct weight weight;
};

/* A row of the table of functions.  */
struct ranked_function
{
  struct finding finding;
  char *file; /* And the origin, if that is known.  */
};

struct ranked_file
{
  char *file;
  struct tally tally;
};

struct package_row
{
  const char *path;
  struct scan_counts counts;
  struct tally tally;
};

enum package_verdict
{
  PACKAGE_PASS,
  PACKAGE_FAIL,
  PACKAGE_ERROR,
  PACKAGE_UNSUPPORTED,
  PACKAGE_NO_CODE,
  PACKAGE_VERDICTS
};

struct summary
{
  const struct options *options;
  const struct survey *profile; /* Null without --perf.  */
  struct tally total;
  VECTOR (struct ranked_function) worst;
  bool is_pruned; /* WORST starts with a full table, in order.  */
  VECTOR (struct ranked_file) files;
  VECTOR (struct package_row) packages;
};

static inline bool
is_mostly_unjudged (const struct tally *tally)
{
  return tally->unjudged_bytes > tally->judged_bytes;
}

/* Has the run passed over most of the code, or most of the samples?  */
bool judged_too_little (const struct summary *summary);

enum package_verdict package_verdict (const struct package_row *row);
const char *package_verdict_name (enum package_verdict verdict);
size_t summary_count_packages (const struct summary *summary,
                               enum package_verdict verdict);

void tally_merge (struct tally *sum, const struct tally *more);
/* Count FINDING in TALLY.  */
void tally_add (struct tally *tally, const struct finding *finding,
                bool fails);

/* Keep a function, or a file, for the tables.  */
void summary_rank_function (struct summary *summary,
                            const struct binary *binary,
                            const struct finding *finding);
void summary_rank_file (struct summary *summary, const struct binary *binary,
                        const struct tally *tally);
/* Take over ROW, which another process has ranked.  */
void summary_add_function (struct summary *summary,
                           struct ranked_function row);
/* Put both tables in order, worst first, and cut that of functions.  */
void summary_sort (struct summary *summary);
void summary_release (struct summary *summary);

/* Worst first, for qsort.  */
int finding_compare (const void *left, const void *right);

#endif
