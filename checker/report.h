/* Findings, their sums, and the two ways of printing them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_REPORT_H
#define FPENFORCE_REPORT_H

#include "options.h"
#include "scan.h"
#include "weigh.h"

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
  const struct profile *profile; /* Null without --perf.  */
  struct tally total;
  VECTOR (struct ranked_function) worst;
  VECTOR (struct ranked_file) files;
};

/* Count FINDING in TALLY.  */
void tally_add (struct tally *tally, const struct finding *finding,
                bool fails);

/* Keep a function, or a file, for the tables.  */
void rank_function (struct summary *summary, const struct binary *binary,
                    const struct finding *finding);
void rank_file (struct summary *summary, const struct binary *binary,
                const struct tally *tally);
/* Put both tables in order, worst first, and cut that of functions.  */
void sort_summary (struct summary *summary);
void summary_release (struct summary *summary);

/* Worst first, for qsort.  */
int compare_findings (const void *left, const void *right);

/* BODY holds the analysis of the finding's function.  */
void print_function_text (const struct options *options,
                          const struct body *body,
                          const struct finding *finding);
void print_function_json (const struct options *options,
                          const struct body *body,
                          const struct finding *finding);
void print_file_json (const struct options *options,
                      const struct binary *binary, const struct tally *tally);
void print_summary_text (const struct summary *summary,
                         const struct scan *scan);
void print_summary_json (const struct summary *summary,
                         const struct scan *scan);

/* An offending instruction, ready to be shown.  */
struct offender
{
  uint64_t address;
  enum cause cause;
  char text[256];
};

/* Find the next one in BODY from *INDEX on, which starts at zero.  */
bool next_offender (const struct body *body, size_t *index,
                    struct offender *offender);

#endif
