/* A mapping for the mark of an unknown caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* pprof's converter drops an entry that is in no mapping, and would charge the
   wrong caller again.  Each program maps the vDSO once, and its children
   inherit that.  So a copy of that record serves, with its process and time.
 */

#include "mark.h"

/* In brackets, so that no reader takes it for a file.  */
static const char mark_name[24] = "[unknown-caller]";
static const char vdso_name[8] = "[vdso]";

enum
{
  TASK_SIZE = 8,
  RANGE_SIZE = 24,    /* Start, length and offset.  */
  IDENTITY_SIZE = 32, /* With protection and flags.  */
  MAX_TRAILER_SIZE = 48,
  MAPPING_START = UNKNOWN_CALLER & ~0xf,
  MAPPING_SIZE = 0x10
};

/* What follows the name of ITEM, if it maps NAME, which has SIZE bytes.  */
static const uint8_t *
after_mapping_of (const struct perf_record *item, const char *name,
                  size_t size)
{
  size_t at = TASK_SIZE + RANGE_SIZE
              + (item->type == PERF_RECORD_MMAP2 ? IDENTITY_SIZE : 0);
  return (item->type == PERF_RECORD_MMAP || item->type == PERF_RECORD_MMAP2)
                 && item->body.size >= at + size
                 && memcmp (item->body.bytes + at, name, strlen (name) + 1)
                        == 0
             ? item->body.bytes + at + size
             : NULL;
}

void
copy_with_mark_mapping (struct writer *writer, const struct perf_record *item)
{
  if (after_mapping_of (item, mark_name, sizeof mark_name))
    return;
  writer_copy (writer, item);

  const uint8_t *trailer
      = after_mapping_of (item, vdso_name, sizeof vdso_name);
  size_t size
      = trailer ? (size_t)(item->body.bytes + item->body.size - trailer) : 0;
  if (!trailer || size > MAX_TRAILER_SIZE)
    return;
  struct
  {
    uint8_t task[TASK_SIZE];
    uint64_t start, size, offset;
    char name[sizeof mark_name];
    uint8_t trailer[MAX_TRAILER_SIZE];
  } body = { .start = htole64 (MAPPING_START),
             .size = htole64 (MAPPING_SIZE),
             .offset = htole64 (MAPPING_START) };
  memcpy (body.task, item->body.bytes, TASK_SIZE);
  memcpy (body.name, mark_name, sizeof mark_name);
  memcpy (body.trailer, trailer, size);

  struct perf_record mapping = *item;
  mapping.type = PERF_RECORD_MMAP;
  mapping.misc &= PERF_RECORD_MISC_CPUMODE_MASK;
  mapping.body = (struct span){ (const uint8_t *)&body,
                                sizeof body - MAX_TRAILER_SIZE + size };
  writer_copy (writer, &mapping);
}
