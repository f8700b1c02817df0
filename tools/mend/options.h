/* The command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_OPTIONS_H
#define FPENFORCE_MEND_OPTIONS_H

#include "perf-options.h"
#include "perf/places.h"

struct options
{
  const char *input, *output;
  const char *debug_dir;
  struct places places;
  unsigned stack_size; /* 0 for the default.  */
  bool runs_perf;      /* The command is `record', and PERF is set.  */
  struct perf_options perf;
  /* What `record' has added to those: --buildid-mmap, and -z.  */
  bool has_ids_in_maps, is_compressed_for_us;
};

/* Exits after --help, --version or a mistake.  */
struct options options_parse (int argc, char **argv);

#endif
