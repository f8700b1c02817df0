/* The fields of a sample.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/sample.h"

/* Newer than some <linux/perf_event.h>.  */
enum
{
  READ_LOST = 1 << 4,
  BRANCH_HARDWARE_INDEX = 1 << 17,
  BRANCH_COUNTERS = 1 << 19
};

/* A field of eight bytes that EVENT may have.  Zero if it has not.  */
static uint64_t
take_field (struct cursor *cursor, const struct event *event, uint64_t field)
{
  return event->sample_type & field ? take_number (cursor, 8) : 0;
}

static void
take_thread_and_time (struct cursor *cursor, const struct events *events,
                      const struct perf_record *item, struct sample *sample)
{
  uint64_t thread = take_field (cursor, sample->event, PERF_SAMPLE_TID);
  uint64_t time = take_field (cursor, sample->event, PERF_SAMPLE_TIME);
  sample->pid = (uint32_t)thread;
  sample->tid = (uint32_t)(thread >> 32);
  sample->time = events->lack_times ? item->number : time;
}

/* Records other than samples end with a few of a sample's fields.  */
static void
parse_trailer (const struct events *events, const struct perf_record *item,
               struct sample *sample)
{
  sample->event = event_of (events, item);
  sample->time = item->number;
  if (!(sample->event->flags & FLAG_SAMPLE_ID_ALL))
    return;
  struct cursor body = { events->source, item->body };
  uint64_t size = size_of_fields (
      sample->event, PERF_SAMPLE_TID | PERF_SAMPLE_TIME | PERF_SAMPLE_ID
                         | PERF_SAMPLE_STREAM_ID | PERF_SAMPLE_CPU
                         | PERF_SAMPLE_IDENTIFIER);
  take_bytes (&body, body.rest.size - size);
  take_thread_and_time (&body, events, item, sample);
}

uint64_t
perf_record_time (const struct events *events, const struct perf_record *item)
{
  struct sample trailer;
  parse_trailer (events, item, &trailer);
  return trailer.time;
}

static void
skip_counter_values (struct cursor *cursor, uint64_t format)
{
  uint64_t count = format & PERF_FORMAT_GROUP ? take_number (cursor, 8) : 1;
  take_array (cursor,
              !!(format & PERF_FORMAT_TOTAL_TIME_ENABLED)
                  + !!(format & PERF_FORMAT_TOTAL_TIME_RUNNING),
              8);
  size_t words = 1 + !!(format & PERF_FORMAT_ID) + !!(format & READ_LOST);
  take_array (cursor, count, 8 * words);
}

static void
skip_branches (struct cursor *cursor, uint64_t type)
{
  uint64_t count = take_number (cursor, 8);
  take_bytes (cursor, type & BRANCH_HARDWARE_INDEX ? 8 : 0);
  take_array (cursor, count, type & BRANCH_COUNTERS ? 32 : 24);
}

static struct chain
rest_of_chain (struct chain chain, size_t first)
{
  return (struct chain){ chain.entries + 8 * first, chain.count - first };
}

/* The user part is the last.  A deferred chain has nothing else.  */
static void
take_chain (struct cursor *cursor, struct sample *sample)
{
  const uint8_t *start = cursor->rest.bytes;
  uint64_t count = take_number (cursor, 8);
  struct chain all = { take_array (cursor, count, 8).bytes, count };
  sample->has_chain = true;
  sample->chain_field = (struct span){ start, 8 + 8 * count };

  size_t i = 0;
  for (bool found = sample->is_deferred_chain; !found && i < count; i++)
    {
      uint64_t entry = chain_entry (all, i);
      found = entry == (uint64_t)PERF_CONTEXT_USER;
      sample->depth += entry < (uint64_t)PERF_CONTEXT_MAX;
      if (entry == CONTEXT_USER_DEFERRED && i + 2 == count)
        {
          sample->awaits_chain = true;
          sample->cookie = chain_entry (all, ++i);
        }
    }
  for (; i < count && chain_entry (all, i) == (uint64_t)PERF_CONTEXT_USER; i++)
    sample->extra_markers++;
  sample->user = rest_of_chain (all, i);
  sample->depth += sample->user.count;
}

static void
take_user_state (struct cursor *cursor, struct sample *sample)
{
  const struct event *event = sample->event;
  sample->register_abi = take_field (cursor, event, PERF_SAMPLE_REGS_USER);
  if (sample->register_abi)
    sample->registers = take_array (
        cursor, (uint64_t)__builtin_popcountll (event->user_registers), 8);

  struct span before = cursor->rest;
  uint64_t room = take_field (cursor, event, PERF_SAMPLE_STACK_USER);
  if (room)
    {
      struct cursor stack = { cursor->source, take_bytes (cursor, room) };
      sample->stack = take_bytes (&stack, take_number (cursor, 8));
    }
  sample->stack_field
      = (struct span){ before.bytes, before.size - cursor->rest.size };
}

/* These take the place of the sample's own fields.  */
static void
take_off_cpu (struct cursor *raw, struct sample *sample)
{
  *sample = (struct sample){ .event = sample->event,
                             .time = sample->time,
                             .in_user_mode = sample->in_user_mode };
  sample->pid = (uint32_t)take_number (raw, 4);
  sample->tid = (uint32_t)take_number (raw, 4);
  sample->period = take_number (raw, 8);
  take_chain (raw, sample);
}

static void
parse_fields (const struct events *events, const struct perf_record *item,
              struct sample *sample)
{
  const struct event *event = sample->event = event_of (events, item);
  struct cursor body = { events->source, item->body };
  take_field (&body, event, PERF_SAMPLE_IDENTIFIER);
  sample->ip = take_field (&body, event, PERF_SAMPLE_IP);
  take_thread_and_time (&body, events, item, sample);
  take_bytes (&body, size_of_fields (event, PERF_SAMPLE_ADDR | PERF_SAMPLE_ID
                                                | PERF_SAMPLE_STREAM_ID
                                                | PERF_SAMPLE_CPU));
  sample->period = event->sample_type & PERF_SAMPLE_PERIOD
                       ? take_number (&body, 8)
                       : event->period;
  sample->in_user_mode = is_from_user_mode (item);

  if (event->sample_type & PERF_SAMPLE_READ)
    skip_counter_values (&body, event->read_format);
  if (event->sample_type & PERF_SAMPLE_CALLCHAIN)
    take_chain (&body, sample);
  if (event->sample_type & PERF_SAMPLE_RAW)
    {
      struct cursor raw
          = { events->source, take_bytes (&body, take_number (&body, 4)) };
      if (has_samples_in_raw_data (event))
        take_off_cpu (&raw, sample);
    }
  if (event->sample_type & PERF_SAMPLE_BRANCH_STACK)
    skip_branches (&body, event->branch_sample_type);
  take_user_state (&body, sample);
}

bool
parse_sample (const struct events *events, const struct perf_record *item,
              struct sample *sample)
{
  *sample = (struct sample){ 0 };
  if (item->type == PERF_RECORD_SAMPLE)
    parse_fields (events, item, sample);
  else if (item->type == PERF_RECORD_DEFERRED_CHAIN)
    {
      struct cursor body = { events->source, item->body };
      sample->is_deferred_chain = true;
      sample->cookie = take_number (&body, 8);
      take_chain (&body, sample);
      parse_trailer (events, item, sample);
    }
  return sample->event;
}

bool
sample_register (const struct sample *sample, unsigned number, uint64_t *value)
{
  uint64_t recorded = sample->event->user_registers;
  uint64_t bit = UINT64_C (1) << number;
  if (!sample->register_abi || !(recorded & bit))
    return false;
  size_t index = (size_t)__builtin_popcountll (recorded & (bit - 1));
  *value = read_word (sample->registers.bytes + 8 * index);
  return true;
}
