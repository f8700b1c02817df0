/* Write what surrounds the records: the header, the events, the features.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_HEADER_H
#define FPENFORCE_PERF_HEADER_H

#include "perf/sink.h"

/* What a copy is to do without.  */
struct omissions
{
  /* Of an event that has user chains too, as perf would show each frame
     twice.  */
  bool stack_words;
  bool compression;
};

/* The header of a copy of ORIGINAL.  */
struct header
{
  struct sink *sink;
  const struct recording *original;
  struct omissions omits;
  uint64_t attributes_at, items_at;
};

/* Are the stack words of this event of no use to perf?  */
bool has_chain_and_stack (struct span attribute);
/* Did `record' ask for its registers, so that they go with the words?  */
bool has_only_our_registers (struct span attribute);

/* The file form has one part before the records and one after.  */
void header_begin_file (struct header *header);
void header_end_file (struct header *header);

/* The pipe form has all in records.  */
void header_begin_pipe (struct header *header);
/* If ITEM describes events, write it as the copy needs it, and say so.  */
bool header_copy_perf_record (const struct header *header,
                              const struct perf_record *item);

#endif
