/* The events that were recorded, and which of them a record belongs to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/events.h"

#include "perf/tree.h"
#include "support/bytes.h"
#include "support/message.h"

struct event_id
{
  uint64_t id;
  struct event *event;
};

uint64_t
attribute_size (struct cursor cursor)
{
  take_bytes (&cursor, ATTRIBUTE_SIZE);
  uint64_t size = take_number (&cursor, 4);
  return size ? size : PERF_ATTR_SIZE_VER0;
}

/* An old attribute is shorter, and what it lacks is zero.  */
static uint64_t
field (struct span attribute, size_t offset, size_t size)
{
  return offset + size <= attribute.size
             ? read_unsigned (attribute.bytes + offset, size)
             : 0;
}

void
events_add (struct events *events, struct span attribute, struct span ids)
{
  if (attribute.size < PERF_ATTR_SIZE_VER0)
    corrupt (events->source);
  struct event *event = *PUSH (events->all) = xcalloc (1, sizeof *event);
  *event = (struct event){
    .name = xasprintf ("event-%zu", events->all.count),
    .attribute = copy_span (attribute),
    .ids = copy_span (ids),
    .type = (uint32_t)field (attribute, 0, 4),
    .config = field (attribute, ATTRIBUTE_CONFIG, 8),
    .period = field (attribute, ATTRIBUTE_PERIOD, 8),
    .sample_type = field (attribute, ATTRIBUTE_SAMPLE_TYPE, 8),
    .read_format = field (attribute, ATTRIBUTE_READ_FORMAT, 8),
    .flags = field (attribute, ATTRIBUTE_FLAGS, 8),
    .branch_sample_type = field (attribute, ATTRIBUTE_BRANCH_SAMPLE_TYPE, 8),
    .user_registers = field (attribute, ATTRIBUTE_USER_REGISTERS, 8),
    .max_stack = (unsigned)field (attribute, ATTRIBUTE_MAX_STACK, 2),
    .chosen = true
  };
  if (!(event->flags & FLAG_SAMPLE_ID_ALL)
      || !(event->sample_type & PERF_SAMPLE_TIME))
    events->lack_times = true;

  for (struct cursor rest = { events->source, ids }; rest.rest.size;)
    {
      struct event_id entry = { take_number (&rest, 8), event };
      tree_enter (&events->by_id, &entry, sizeof entry, compare_addresses);
    }
}

void
event_rename (struct event *event, const char *name)
{
  free (event->name);
  event->name = xstrdup (name);
  event->is_off_cpu = is_bpf_output (event->type, event->config)
                      && strcmp (name, "offcpu-time") == 0;
  if (event->is_off_cpu)
    event->max_stack = OFF_CPU_MAX_STACK;
}

struct descriptions
descriptions_in (const char *source, struct span feature)
{
  struct descriptions all = { .cursor = { source, feature } };
  all.count = take_number (&all.cursor, 4);
  all.attribute_size = take_number (&all.cursor, 4);
  return all;
}

const char *
next_description (struct descriptions *all, struct span *attribute)
{
  if (all->count == 0)
    return NULL;
  all->count--;
  *attribute = take_bytes (&all->cursor, all->attribute_size);
  uint64_t id_count = take_number (&all->cursor, 4);
  const char *name = take_sized_text (&all->cursor);
  take_array (&all->cursor, id_count, 8);
  return name;
}

void
events_name (struct events *events, struct span descriptions)
{
  struct descriptions all = descriptions_in (events->source, descriptions);
  struct span attribute;
  for (size_t i = 0; i < events->all.count && all.count; i++)
    event_rename (events->all.items[i], next_description (&all, &attribute));
}

void
events_release (struct events *events)
{
  for (size_t i = 0; i < events->all.count; i++)
    {
      struct event *event = events->all.items[i];
      free (event->name);
      free ((void *)event->attribute.bytes);
      free ((void *)event->ids.bytes);
      free (event);
    }
  free (events->all.items);
  tree_release (&events->by_id);
}

struct event *
event_with_id (const struct events *events, uint64_t id)
{
  const struct event_id *entry
      = tree_find (&events->by_id, &id, compare_addresses);
  return entry ? entry->event : NULL;
}

/* perf sees to it that the ID has the same place for every event.  */
static uint64_t
offset_of_id (const struct event *event, const struct perf_record *item)
{
  bool at_edge = event->sample_type & PERF_SAMPLE_IDENTIFIER;
  if (item->type == PERF_RECORD_SAMPLE)
    return at_edge ? 0
                   : size_of_fields (event, PERF_SAMPLE_IP | PERF_SAMPLE_TID
                                                | PERF_SAMPLE_TIME
                                                | PERF_SAMPLE_ADDR);
  return item->body.size - 8
         - (at_edge ? 0
                    : size_of_fields (event, PERF_SAMPLE_STREAM_ID
                                                 | PERF_SAMPLE_CPU));
}

struct event *
event_of (const struct events *events, const struct perf_record *item)
{
  if (events->all.count == 0)
    corrupt (events->source);
  struct event *first = events->all.items[0];
  bool is_sample = item->type == PERF_RECORD_SAMPLE;
  if (events->all.count == 1
      || !(first->sample_type & (PERF_SAMPLE_IDENTIFIER | PERF_SAMPLE_ID))
      || !(is_sample || first->flags & FLAG_SAMPLE_ID_ALL))
    return first;

  struct cursor body = { events->source, item->body };
  take_bytes (&body, offset_of_id (first, item));
  uint64_t id = take_number (&body, 8);
  struct event *event = event_with_id (events, id);
  /* What perf has made up has no ID.  */
  if (!event && id && is_sample)
    corrupt (events->source);
  return event ? event : first;
}
