/* Findings, their sums, and the worst of them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUMMARY_H
#define FPENFORCE_SUMMARY_H

#include "check/options.h"
#include "check/profile-survey.h"

struct finding
{
  const struct function *function; /* Good while its binary is.  */
  char *label;
  struct verdict verdict;
  bool allowed;
  struct weight weight;
};

struct tally
{
  size_t functions;
  size_t by_status[STATUS_COUNT]; /* These include the allowed.  */
  size_t by_cause[CAUSE_COUNT];   /* These do not.  */
  size_t allowed;
  size_t failing; /* What makes the exit status 1.  */
  struct weight weight;
};

/* A row of the table of functions.  */
struct ranked_function
{
  struct finding finding;
  char *file;
};

struct ranked_file
{
  char *file;
  struct tally tally;
};

struct summary
{
  const struct options *options;
  const struct survey *profile; /* Null without --perf.  */
  struct tally total;
  VECTOR (struct ranked_function) worst;
  VECTOR (struct ranked_file) files;
};

/* Count FINDING in TALLY.  */
void tally_add (struct tally *tally, const struct finding *finding,
                bool fails);

/* Keep a function, or a file, for the tables.  */
void summary_rank_function (struct summary *summary,
                            const struct binary *binary,
                            const struct finding *finding);
void summary_rank_file (struct summary *summary, const struct binary *binary,
                        const struct tally *tally);
/* Put both tables in order, worst first, and cut that of functions.  */
void summary_sort (struct summary *summary);
void summary_release (struct summary *summary);

/* Worst first, for qsort.  */
int finding_compare (const void *left, const void *right);

#endif
