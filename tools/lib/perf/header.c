/* Write what surrounds the records: the header, the events, the features.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/header.h"

#include "perf/sample.h"
#include "support/bytes.h"
#include "support/message.h"

static const struct span magic
    = { (const uint8_t *)PERF_MAGIC, sizeof PERF_MAGIC - 1 };

/* ATTRIBUTE is part of a copy, so it may be changed.  */
static void
clear_bits (struct span attribute, size_t offset, size_t size, uint64_t bits)
{
  for (size_t i = 0; i < size && offset + i < attribute.size; i++)
    ((uint8_t *)attribute.bytes)[offset + i] &= (uint8_t) ~(bits >> 8 * i);
}

bool
has_chain_and_stack (struct span attribute)
{
  uint64_t both = PERF_SAMPLE_CALLCHAIN | PERF_SAMPLE_STACK_USER;
  return attribute.size >= PERF_ATTR_SIZE_VER0
         && (read_word (attribute.bytes + ATTRIBUTE_SAMPLE_TYPE) & both)
                == both
         && !(read_word (attribute.bytes + ATTRIBUTE_FLAGS)
              & FLAG_NO_USER_CHAIN);
}

bool
has_only_our_registers (struct span attribute)
{
  return attribute.size >= PERF_ATTR_SIZE_VER3
         && (read_word (attribute.bytes + ATTRIBUTE_SAMPLE_TYPE)
             & PERF_SAMPLE_REGS_USER)
         && has_our_registers (
             read_word (attribute.bytes + ATTRIBUTE_USER_REGISTERS));
}

static void
adapt_attribute (const struct header *header, struct span attribute)
{
  if (!header->omits.stack_words || !has_chain_and_stack (attribute))
    return;
  clear_bits (attribute, ATTRIBUTE_SAMPLE_TYPE, 8, PERF_SAMPLE_STACK_USER);
  clear_bits (attribute, ATTRIBUTE_USER_STACK, 4, UINT64_MAX);
  if (!has_only_our_registers (attribute))
    return;
  clear_bits (attribute, ATTRIBUTE_SAMPLE_TYPE, 8, PERF_SAMPLE_REGS_USER);
  clear_bits (attribute, ATTRIBUTE_USER_REGISTERS, 8, UINT64_MAX);
}

/* The descriptions of the events repeat their attributes.  */
static void
adapt_feature (const struct header *header, uint64_t feature,
               struct span contents)
{
  if (feature != FEATURE_EVENT_DESC || contents.size == 0)
    return;
  struct descriptions all = descriptions_in (header->original->name, contents);
  for (struct span attribute; next_description (&all, &attribute);)
    adapt_attribute (header, attribute);
}

/* The caller frees what these two return.  */
static struct span
copy_attribute (const struct header *header, const struct event *event)
{
  struct span attribute = copy_span (event->attribute);
  adapt_attribute (header, attribute);
  return attribute;
}

static struct span
copy_feature (const struct header *header, enum feature feature)
{
  struct span contents = copy_span (header->original->features[feature]);
  adapt_feature (header, feature, contents);
  return contents;
}

void
header_begin_file (struct header *header)
{
  static const uint8_t unfinished[FILE_HEADER_SIZE];
  const struct events *events = &header->original->events;
  sink_bytes (header->sink, (struct span){ unfinished, sizeof unfinished });
  for (size_t i = 0; i < events->all.count; i++)
    sink_bytes (header->sink, events->all.items[i]->ids);

  header->attributes_at = sink_position (header->sink);
  uint64_t ids_at = FILE_HEADER_SIZE;
  for (size_t i = 0; i < events->all.count; i++)
    {
      const struct event *event = events->all.items[i];
      struct span attribute = copy_attribute (header, event);
      sink_bytes (header->sink, attribute);
      sink_word (header->sink, ids_at);
      sink_word (header->sink, event->ids.size);
      ids_at += event->ids.size;
      free ((void *)attribute.bytes);
    }
  header->items_at = sink_position (header->sink);
}

static bool
is_omitted (const struct header *header, uint64_t feature)
{
  return feature == FEATURE_COMPRESSED && header->omits.compression;
}

/* The index of hardware traces holds offsets that no longer apply.  perf
   finds the traces without it.  */
static bool
is_kept (const struct header *header, enum feature feature)
{
  return header->original->features[feature].bytes
         && feature != FEATURE_AUXTRACE && !is_omitted (header, feature);
}

static void
write_features (const struct header *header, uint8_t *bitmap)
{
  const struct span *features = header->original->features;
  uint64_t at = sink_position (header->sink);
  for (unsigned i = 0; i < FEATURE_COUNT; i++)
    at += is_kept (header, i) ? SECTION_SIZE : 0;
  for (unsigned i = 0; i < FEATURE_COUNT; i++)
    if (is_kept (header, i))
      {
        bitmap[i / 8] |= 1 << i % 8;
        sink_word (header->sink, at);
        sink_word (header->sink, features[i].size);
        at += features[i].size;
      }
  for (unsigned i = 0; i < FEATURE_COUNT; i++)
    if (is_kept (header, i))
      {
        struct span contents = copy_feature (header, i);
        sink_bytes (header->sink, contents);
        free ((void *)contents.bytes);
      }
}

void
header_end_file (struct header *header)
{
  struct sink *sink = header->sink;
  uint64_t items_end = sink_position (sink);
  uint8_t bitmap[FEATURE_COUNT / 8] = { 0 };
  write_features (header, bitmap);

  uint64_t attributes_size = header->items_at - header->attributes_at;
  sink_rewind (sink);
  sink_bytes (sink, magic);
  sink_word (sink, FILE_HEADER_SIZE);
  sink_word (sink,
             attributes_size / MAX (header->original->events.all.count, 1));
  sink_word (sink, header->attributes_at);
  sink_word (sink, attributes_size);
  sink_word (sink, header->items_at);
  sink_word (sink, items_end - header->items_at);
  sink_word (sink, 0); /* A section that is no longer used.  */
  sink_word (sink, 0);
  sink_bytes (sink, (struct span){ bitmap, sizeof bitmap });
}

static struct span
padding_after (uint64_t size)
{
  static const uint8_t zeros[8];
  return (struct span){ zeros, -size % 8 };
}

/* False if it is too large for a record.  */
static bool
put_perf_record (const struct header *header, struct perf_record model,
                 struct span first, struct span second)
{
  uint64_t size = first.size + second.size;
  struct span pieces[] = { first, second, padding_after (size) };
  if (PERF_RECORD_HEADER_SIZE + size + pieces[2].size > MAX_PERF_RECORD_SIZE)
    return false;
  sink_perf_record (header->sink, &model, pieces, ARRAY_SIZE (pieces));
  return true;
}

static void
pipe_event (const struct header *header, const struct event *event)
{
  struct span attribute = copy_attribute (header, event);
  /* Here the size that it claims tells where the IDs start.  */
  uint32_t size = htole32 ((uint32_t)attribute.size);
  memcpy ((uint8_t *)attribute.bytes + ATTRIBUTE_SIZE, &size, sizeof size);
  if (!put_perf_record (header,
                        (struct perf_record){ .type = PERF_RECORD_ATTRIBUTE },
                        attribute, event->ids))
    fatal ("%s: has too many threads and processors for a pipe",
           header->original->name);
  free ((void *)attribute.bytes);

  /* In a pipe, an older perf takes the name from nowhere else.  */
  if (event->ids.size == 0
      || !header->original->features[FEATURE_EVENT_DESC].size)
    return;
  uint64_t words[] = { htole64 (EVENT_UPDATE_NAME), 0 };
  memcpy (&words[1], event->ids.bytes, sizeof *words);
  put_perf_record (
      header, (struct perf_record){ .type = PERF_RECORD_EVENT_UPDATE },
      (struct span){ (const uint8_t *)words, sizeof words },
      (struct span){ (const uint8_t *)event->name, strlen (event->name) + 1 });
}

static void
pipe_build_ids (const struct header *header, struct span list)
{
  for (struct cursor rest = { header->original->name, list }; rest.rest.size;)
    {
      struct perf_record entry = take_perf_record (&rest);
      entry.type = PERF_RECORD_BUILD_ID;
      put_perf_record (header, entry, entry.body, (struct span){ 0 });
    }
}

static void
pipe_tracing_data (const struct header *header, struct span data)
{
  struct span padding = padding_after (data.size);
  uint64_t size = htole64 (data.size + padding.size);
  put_perf_record (header,
                   (struct perf_record){ .type = PERF_RECORD_TRACING_DATA },
                   (struct span){ (const uint8_t *)&size, sizeof size },
                   (struct span){ 0 });
  sink_bytes (header->sink, data);
  sink_bytes (header->sink, padding);
}

static void
pipe_feature (const struct header *header, enum feature feature)
{
  struct span contents = copy_feature (header, feature);
  uint64_t number = htole64 (feature);
  if (feature == FEATURE_BUILD_ID)
    pipe_build_ids (header, contents);
  else if (feature == FEATURE_TRACING_DATA)
    pipe_tracing_data (header, contents);
  else if (feature != FEATURE_FOLDER && contents.size)
    put_perf_record (
        header, (struct perf_record){ .type = PERF_RECORD_FEATURE },
        (struct span){ (const uint8_t *)&number, sizeof number }, contents);
  free ((void *)contents.bytes);
}

/* An empty feature ends them all.  Its number is one more than the last that
   perf knows, and an older perf refuses any other.  Since 6.0 perf always
   writes that last one; in an earlier file the number cannot be told.  */
static void
pipe_end_of_features (const struct header *header)
{
  unsigned end = FEATURE_COUNT;
  while (end > FEATURE_PMU_CAPS && !header->original->features[end - 1].bytes)
    end--;
  uint64_t number = htole64 (end);
  if (end > FEATURE_PMU_CAPS)
    put_perf_record (header,
                     (struct perf_record){ .type = PERF_RECORD_FEATURE },
                     (struct span){ (const uint8_t *)&number, sizeof number },
                     (struct span){ 0 });
}

void
header_begin_pipe (struct header *header)
{
  const struct recording *original = header->original;
  sink_bytes (header->sink, magic);
  sink_word (header->sink, PIPE_HEADER_SIZE);
  if (original->form == FORM_PIPE)
    return;
  for (size_t i = 0; i < original->events.all.count; i++)
    pipe_event (header, original->events.all.items[i]);
  /* Tracing data needs the events' names, and build IDs need the machine.  */
  for (unsigned i = FEATURE_BUILD_ID + 1; i < FEATURE_COUNT; i++)
    if (is_kept (header, i))
      pipe_feature (header, i);
  pipe_end_of_features (header);
  for (unsigned i = FEATURE_TRACING_DATA; i <= FEATURE_BUILD_ID; i++)
    if (is_kept (header, i))
      pipe_feature (header, i);
}

bool
header_copy_perf_record (const struct header *header,
                         const struct perf_record *item)
{
  if (item->type != PERF_RECORD_ATTRIBUTE && item->type != PERF_RECORD_FEATURE)
    return false;
  struct span body = copy_span (item->body);
  struct cursor rest = { header->original->name, body };
  uint64_t feature = FEATURE_COUNT;
  if (item->type == PERF_RECORD_ATTRIBUTE)
    adapt_attribute (header, take_bytes (&rest, attribute_size (rest)));
  else
    {
      feature = take_number (&rest, 8);
      adapt_feature (header, feature, rest.rest);
    }
  if (!is_omitted (header, feature))
    sink_perf_record (header->sink, item, &body, 1);
  free ((void *)body.bytes);
  return true;
}
