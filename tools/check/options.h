/* The command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_OPTIONS_H
#define FPENFORCE_OPTIONS_H

#include <stdbool.h>

#include "profile-options.h"
#include "support/alloc.h"

struct options
{
  bool json, list, instructions, strict, allow_empty, allow_damaged,
      no_packages;
  size_t top;  /* The most rows in a table.  */
  size_t jobs; /* 0 for one on each processor.  */
  size_t unpack_mib;
  size_t small_leaves; /* The most instructions in an exempt leaf.  */
  const char *write_allow, *debug_dir;
  VECTOR (const char *) allow_lists, function_globs;
  struct profile_options profile;
  char **paths;
  size_t path_count;
};

/* Exits after --help, --version or a mistake.  */
struct options options_parse (int argc, char **argv);
void options_release (struct options *options);

#endif
