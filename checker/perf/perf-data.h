/* The samples of a perf.data file, by the file that each fell in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_DATA_H
#define FPENFORCE_PERF_DATA_H

#include <stdbool.h>

#include "support/alloc.h"

enum
{
  MAX_BUILD_ID = 20
};

struct hit
{
  uint64_t offset; /* In the file.  */
  uint64_t samples;
};

struct sampled_file
{
  char *path;
  uint8_t build_id[MAX_BUILD_ID];
  size_t build_id_size;     /* 0 if perf recorded none.  */
  VECTOR (struct hit) hits; /* By offset.  */
  uint64_t samples;
  bool claimed; /* A binary has been matched with it.  */
};

struct profile
{
  VECTOR (struct sampled_file) files;
  uint64_t user_samples;  /* Including those in no file.  */
  uint64_t other_samples; /* In the kernel or a guest.  */
};

/* Exits if PATH cannot be read, or has no samples in user space.  */
struct profile read_profile (const char *path);
void profile_release (struct profile *profile);

#endif
