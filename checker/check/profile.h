/* What --perf adds to the check and to its two reports.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CHECK_PROFILE_H
#define FPENFORCE_CHECK_PROFILE_H

#include "check/summary.h"
#include "input/scan.h"

/* Visit the files in which PROFILE has samples.  */
void profile_scan (struct scan *scan, const struct profile *profile);

void profile_print_text (const struct summary *summary);

/* Members of a function's, a file's or the summary's JSON record.  */
void profile_print_weight_json (const struct options *options,
                                const struct weight *weight);
/* Those that the summary alone has.  */
void profile_print_summary_json (const struct summary *summary);

#endif
