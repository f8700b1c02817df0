/* The container format of perf.data: its header, events and records.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_FILE_H
#define FPENFORCE_PERF_FILE_H

#include "perf/perf-data.h"

/* What one record says happened.  */
struct happening
{
  enum
  {
    SAMPLED,
    MAPPED,
    FORKED,
    EXECUTED
  } kind;
  uint32_t pid;
  uint64_t time;
  size_t order; /* In the file.  */
  uint64_t address;
  /* Of a mapping.  The file is an index into the profile's.  */
  uint64_t size, offset;
  uint32_t file;
  uint32_t parent; /* Of a new process.  */
};

typedef VECTOR (struct happening) history;

/* Read what happened in user space.  Enter in PROFILE the files that were
   mapped, and count the other samples.  Exits on any fault in PATH.  */
history read_perf_file (const char *path, struct profile *profile);

#endif
