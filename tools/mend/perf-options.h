/* The little that `record' must know of perf record's command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_PERF_OPTIONS_H
#define FPENFORCE_MEND_PERF_OPTIONS_H

#include <stdbool.h>
#include <sys/types.h>

#include "support/alloc.h"

struct perf_options
{
  const char *output;             /* The last -o, or null.  */
  const char *stack_size, *symfs; /* Our own options, or null.  */
  const char *buffer, *frequency; /* The last -m and -F, or null.  */
  bool help;
  bool has_period, compresses, switches_output;
  bool limits_size; /* By --max-size or --switch-output.  */
  bool shuns_ids_in_maps, shuns_cache;
  bool is_system_wide, is_per_thread;
  VECTOR (pid_t) targets; /* Of -p and -t.  */
  VECTOR (char *) others; /* What goes to perf; each is a copy.  */
};

/* WORDS ends with a null.  */
struct perf_options parse_perf_options (char **words);
void perf_options_release (struct perf_options *options);

#endif
