/* The records of a perf recording, whatever form it was written in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Any fault in a recording is fatal, with one line that names it.  */

#ifndef FPENFORCE_PERF_RECORDING_H
#define FPENFORCE_PERF_RECORDING_H

#include <time.h>

#include "perf/events.h"
#include "perf/format.h"
#include "perf/stream.h"

struct recording
{
  char *name; /* For messages.  */
  enum
  {
    FORM_FILE,
    FORM_PIPE,
    FORM_FOLDER
  } form;
  struct timespec finished; /* As the time of its file tells.  */

  /* The pipe form tells these in records, so they are complete only when it
     has been read once.  */
  struct events events;
  struct span features[FEATURE_COUNT]; /* Null where absent.  */

  /* The first holds the header.  Only a folder has more.  */
  VECTOR (struct stream) streams;
  size_t current;
  struct perf_reader *reader; /* Of the current stream.  */
  uint64_t items_read, items_known;
};

/* PATH is a file, a folder, or "-" for standard input.  What cannot be read
   twice is first copied to a temporary file.  */
struct recording *recording_open (const char *path);
void recording_close (struct recording *recording);

/* Take the next record in the order of the file, which is not that of time.
   Compressed records are unpacked.  ITEM is good until the next call.  */
bool recording_next (struct recording *recording, struct perf_record *item);
void recording_rewind (struct recording *recording);

/* How much of this pass is done, from 0 to 1.  */
double recording_progress (const struct recording *recording);

/* A feature that is one string, such as FEATURE_ARCH, or null.  */
const char *recording_text (const struct recording *recording,
                            enum feature feature);

#endif
