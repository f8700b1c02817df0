/* The two ways of printing findings.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_REPORT_H
#define FPENFORCE_REPORT_H

#include "summary.h"
#include "input/scan.h"

/* BODY holds the analysis of the finding's function.  */
void report_function_text (const struct options *options,
                           const struct body *body,
                           const struct finding *finding);
void report_function_json (const struct options *options,
                           const struct body *body,
                           const struct finding *finding);
void report_file_json (const struct options *options,
                       const struct binary *binary, const struct tally *tally);
void report_summary_text (const struct summary *summary,
                          const struct scan *scan);
void report_summary_json (const struct summary *summary,
                          const struct scan *scan);

#endif
