/* What --perf adds to the two reports.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CHECK_PROFILE_H
#define FPENFORCE_CHECK_PROFILE_H

#include "summary.h"

void profile_print_text (const struct summary *summary);

/* Members of a function's, a file's or the summary's JSON line.  */
void profile_print_weight_json (const struct options *options,
                                const struct weight *weight);
/* Those that the lines of a binary have, and those of the summary.  */
void profile_print_binary_json (const struct options *options,
                                const struct binary *binary);
void profile_print_summary_json (const struct summary *summary);

#endif
