/* The command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_OPTIONS_H
#define FPENFORCE_OPTIONS_H

#include <stdbool.h>

#include "alloc.h"

struct options
{
  bool json, list, instructions, strict;
  size_t top; /* The most rows in a table.  */
  const char *perf_data, *write_allow, *debug_dir;
  VECTOR (const char *) allow_lists, function_globs;
  char **paths;
  size_t path_count;
};

/* Exits after --help, --version or a mistake.  */
struct options parse_options (int argc, char **argv);
void options_release (struct options *options);

#endif
