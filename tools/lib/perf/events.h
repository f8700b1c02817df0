/* The events that were recorded, and which of them a record belongs to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_EVENTS_H
#define FPENFORCE_PERF_EVENTS_H

#include "perf/format.h"
#include "support/alloc.h"

struct event
{
  char *name;
  struct span attribute, ids; /* As they were recorded.  */

  /* From the attribute.  */
  uint32_t type;
  uint64_t config, period, sample_type, read_format, flags;
  uint64_t branch_sample_type, user_registers;
  unsigned max_stack; /* 0 for the kernel's limit.  */

  uint64_t samples; /* In the whole recording.  */
  bool has_user_samples;
  bool is_off_cpu; /* The event of --off-cpu.  */
  bool chosen;
};

struct events
{
  const char *source; /* For messages.  */
  VECTOR (struct event *) all;
  void *by_id;     /* A tree.  */
  bool lack_times; /* Some kind of record has none.  */
};

/* The size that the attribute at the start of CURSOR claims.  */
uint64_t attribute_size (struct cursor cursor);

/* What is left to read of FEATURE_EVENT_DESC.  */
struct descriptions
{
  struct cursor cursor;
  uint64_t count, attribute_size;
};

struct descriptions descriptions_in (const char *source, struct span feature);
/* Return the name of the next event, or null.  */
const char *next_description (struct descriptions *all,
                              struct span *attribute);

/* Both spans are copied.  */
void events_add (struct events *events, struct span attribute,
                 struct span ids);
/* Take the names from FEATURE_EVENT_DESC.  */
void events_name (struct events *events, struct span descriptions);
void event_rename (struct event *event, const char *name);
void events_release (struct events *events);

/* The bytes that those of FIELDS take which EVENT records.  */
static inline uint64_t
size_of_fields (const struct event *event, uint64_t fields)
{
  return 8 * (uint64_t)__builtin_popcountll (event->sample_type & fields);
}

static inline bool
has_samples_in_raw_data (const struct event *event)
{
  return event->is_off_cpu && (event->sample_type & PERF_SAMPLE_RAW);
}

/* The event with ID, or null.  */
struct event *event_with_id (const struct events *events, uint64_t id);
/* The event that wrote ITEM, one of the kernel's.  */
struct event *event_of (const struct events *events,
                        const struct perf_record *item);

/* Choose only the event NAME, or if that is null the first that has
   sampled user code, on every kind of core.  Exits if there is none.  */
void events_choose (struct events *events, const char *name);
/* The names of the events with samples that are CHOSEN, or are not.  Null
   if there are none.  The caller frees it.  */
char *events_list (const struct events *events, bool chosen);

#endif
