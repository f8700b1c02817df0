/* The options that concern a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PROFILE_OPTIONS_H
#define FPENFORCE_PROFILE_OPTIONS_H

#include <stdbool.h>

struct profile_options
{
  const char *path; /* Null without --perf.  */
};

/* getopt's codes, clear of those of the other options.  */
enum
{
  OPTION_PERF = 512
};

#define PROFILE_LONG_OPTIONS                                                  \
  {                                                                           \
    "perf", required_argument, NULL, OPTION_PERF                              \
  }

#define PROFILE_HELP                                                          \
  "      --perf=FILE         weigh the verdicts by a profile from `perf "     \
  "record'\n"

/* Take OPTION with its VALUE; return false if it is not one of these.  */
bool profile_options_apply (struct profile_options *options, int option,
                            const char *value);

#endif
