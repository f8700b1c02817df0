/* Take the fields of perf.data apart, never reading past their end.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/format.h"

#include "support/alloc.h"
#include "support/bytes.h"
#include "support/message.h"

bool
is_thread_file (const char *name)
{
  size_t prefix = strlen ("data.");
  return strncmp (name, "data.", prefix) == 0 && name[prefix]
         && !name[prefix + strspn (name + prefix, "0123456789")];
}

void
corrupt (const char *source)
{
  fatal ("%s: truncated or corrupt perf data", source);
}

struct span
take_bytes (struct cursor *cursor, uint64_t size)
{
  if (size > cursor->rest.size)
    corrupt (cursor->source);
  struct span taken = { cursor->rest.bytes, size };
  if (size)
    cursor->rest
        = (struct span){ taken.bytes + size, cursor->rest.size - size };
  return taken;
}

struct span
take_array (struct cursor *cursor, uint64_t count, size_t size)
{
  uint64_t total;
  if (__builtin_mul_overflow (count, size, &total))
    corrupt (cursor->source);
  return take_bytes (cursor, total);
}

uint64_t
take_number (struct cursor *cursor, size_t size)
{
  const uint8_t *bytes = take_bytes (cursor, size).bytes;
  return size == 8 ? read_word (bytes) : read_unsigned (bytes, size);
}

static const char *
take_text (struct cursor *cursor, uint64_t size)
{
  struct span text = take_bytes (cursor, size);
  if (size == 0 || !memchr (text.bytes, 0, size))
    corrupt (cursor->source);
  return (const char *)text.bytes;
}

const char *
take_rest_as_text (struct cursor *cursor)
{
  return take_text (cursor, cursor->rest.size);
}

const char *
take_sized_text (struct cursor *cursor)
{
  return take_text (cursor, take_number (cursor, 4));
}

struct perf_record
take_perf_record (struct cursor *cursor)
{
  uint64_t header = take_number (cursor, PERF_RECORD_HEADER_SIZE);
  return (struct perf_record){
    .type = (uint32_t)header,
    .misc = (uint16_t)(header >> 32),
    .body = take_bytes (cursor, (header >> 48) - PERF_RECORD_HEADER_SIZE)
  };
}

struct span
copy_span (struct span span)
{
  uint8_t *bytes = xcalloc (span.size, 1);
  if (span.size)
    memcpy (bytes, span.bytes, span.size);
  return (struct span){ bytes, span.size };
}
