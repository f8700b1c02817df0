/* The little that `record' must know of perf record's command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_PERF_OPTIONS_H
#define FPENFORCE_MEND_PERF_OPTIONS_H

#include <stdbool.h>

#include "support/alloc.h"

struct perf_options
{
  const char *output; /* The last -o, or null.  */
  bool help;
  VECTOR (char *) others; /* All but -o, with the command; each is a copy.  */
};

/* WORDS ends with a null.  */
struct perf_options parse_perf_options (char **words);
void perf_options_release (struct perf_options *options);

#endif
