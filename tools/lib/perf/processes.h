/* What each process had mapped, and what each thread was called, at any time.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Each processor has a buffer of its own, so records are not in order.  They
   are all noted first; then samples can be looked up in any order, and none
   has to be kept.  */

#ifndef FPENFORCE_PERF_PROCESSES_H
#define FPENFORCE_PERF_PROCESSES_H

#include "perf/files.h"
#include "perf/sample.h"

/* An executable mapping.  */
struct map
{
  uint64_t start, end;
  uint64_t offset; /* In the file.  */
  uint64_t time;
  struct mapped_file *file;
};

struct processes;
struct address_space;

/* The files that are mapped are entered in FILES.  */
struct processes *processes_new (struct mapped_files *files);
void processes_note (struct processes *processes, const struct events *events,
                     const struct perf_record *item);
/* Call this between the last note and the first question.  */
void processes_settle (struct processes *processes);
void processes_free (struct processes *processes);

/* A process at one moment.  */
struct view
{
  const struct address_space *space; /* Null if nothing is known of it.  */
  uint64_t time;
};

struct view view_of (const struct processes *processes,
                     const struct sample *sample);
/* The mapping that holds ADDRESS, or null.  */
const struct map *map_at (struct view view, uint64_t address);
/* Call VISIT with each mapping made up to then, newest process first, until
   it returns true; return that one.  Some may have been unmapped since.  */
const struct map *find_map (struct view view,
                            bool (*visit) (const struct map *, void *),
                            void *context);

/* What the thread of SAMPLE was called, or "".  */
const char *thread_name (const struct processes *processes,
                         const struct sample *sample);

#endif
