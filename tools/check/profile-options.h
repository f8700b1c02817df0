/* The options that concern a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PROFILE_OPTIONS_H
#define FPENFORCE_PROFILE_OPTIONS_H

#include <stdbool.h>

#include "perf/places.h"

struct profile_options
{
  const char *path; /* Null without --perf.  */
  const char *event;
  struct places places;
  VECTOR (uint32_t) pids;
  VECTOR (const char *) names; /* Each is a list with commas.  */
};

/* getopt's codes, clear of those of the other options.  */
enum
{
  OPTION_PERF = 512,
  OPTION_BUILDID_DIR,
  OPTION_COMM,
  OPTION_EVENT,
  OPTION_PID,
  OPTION_SYMFS
};

/* clang-format off */
#define PROFILE_LONG_OPTIONS                                                  \
  { "buildid-dir", required_argument, NULL, OPTION_BUILDID_DIR },             \
  { "comm", required_argument, NULL, OPTION_COMM },                           \
  { "event", required_argument, NULL, OPTION_EVENT },                         \
  { "perf", required_argument, NULL, OPTION_PERF },                           \
  { "pid", required_argument, NULL, OPTION_PID },                               \
  { "symfs", required_argument, NULL, OPTION_SYMFS }

#define PROFILE_HELP                                                          \
  "      --perf=FILE         judge what `perf record' saved; - is standard input\n" \
  "      --event=NAME        judge this event (default: the first)\n" \
  "      --pid=PID,...       judge only these processes; repeatable\n"        \
  "      --comm=NAME,...     judge only threads with these names; repeatable\n" \
  "      --buildid-dir=DIR   perf's build-ID cache is DIR (default: ~/.debug)\n" \
  "      --symfs=DIR         look for the recorded paths under DIR first\n"
/* clang-format on */

/* Take OPTION with its VALUE; return false if it is not one of these.  */
bool profile_options_apply (struct profile_options *options, int option,
                            const char *value);
/* Exit if those that were taken make no sense together.  */
void profile_options_check (const struct profile_options *options);
void profile_options_release (struct profile_options *options);

/* Do --pid and --comm let a thread through?  */
bool profile_options_admit_pid (const struct profile_options *options,
                                uint32_t pid);
bool profile_options_admit_name (const struct profile_options *options,
                                 const char *name);

#endif
