/* A recording with all that is needed to make sense of its samples.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_PROFILE_H
#define FPENFORCE_PERF_PROFILE_H

#include "perf/processes.h"

struct profile
{
  struct recording *recording;
  struct mapped_files files;
  struct processes *processes;
  /* Trees of the samples whose deferred chain is yet to come, and of those
     that come after it.  */
  void *waiting, *late;
  unsigned passes;

  uint64_t samples;
  uint64_t lost; /* The records for which perf's buffers had no room.  */
  bool has_user_chains, has_deferred_chains;
  /* Called now and then during each pass, if it is not null.  */
  void (*show_progress) (double done);
};

/* Read PATH once, for everything but the samples.  All events are chosen;
   events_choose may change that before the first pass.  */
struct profile *profile_open (const char *path,
                              void (*show_progress) (double done));
void profile_close (struct profile *profile);

/* Start a pass.  There may be any number.  */
void profile_start (struct profile *profile);

/* Take the next record.  If it is neither a sample nor a deferred chain,
   SAMPLE->EVENT is null.  SAMPLE->LOAD counts each sample of a chosen event
   once, where its user chain is: it is zero for a sample that awaits its
   chain, and for that chain it is the sum of all such samples.  */
bool profile_next (struct profile *profile, struct perf_record *item,
                   struct sample *sample);

/* Where user code was stopped, even for a sample taken in the kernel.  False
   if SAMPLE does not tell.  */
bool user_address (const struct recording *recording,
                   const struct sample *sample, uint64_t *address);

#endif
