/* The numbers and units of perf.data.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The kernel defines the records, and the perf tool the file around them.
   What an older <linux/perf_event.h> lacks is here too.  */

#ifndef FPENFORCE_PERF_FORMAT_H
#define FPENFORCE_PERF_FORMAT_H

#include <linux/perf_event.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define PERF_MAGIC "PERFILE2"
#define SWAPPED_PERF_MAGIC "2ELIFREP"
/* What --kcore adds to the folder of a recording.  */
#define KERNEL_FOLDER "kcore_dir"

/* Offsets in the header of a file, and sizes.  */
enum
{
  HEADER_OWN_SIZE = 8,
  HEADER_ATTRIBUTE_SIZE = 16,
  HEADER_ATTRIBUTES = 24,
  HEADER_DATA = 40,
  HEADER_FEATURES = 72,
  FILE_HEADER_SIZE = 104,
  PIPE_HEADER_SIZE = 16,
  SECTION_SIZE = 16,
  PERF_RECORD_HEADER_SIZE = 8,
  MAX_PERF_RECORD_SIZE = 0xffff
};

enum feature
{
  FEATURE_TRACING_DATA = 1,
  FEATURE_BUILD_ID = 2,
  FEATURE_HOST_NAME = 3,
  FEATURE_OS_RELEASE = 4,
  FEATURE_ARCH = 6,
  FEATURE_EVENT_DESC = 12,
  FEATURE_AUXTRACE = 18,
  FEATURE_FOLDER = 24,
  FEATURE_COMPRESSED = 27,
  FEATURE_PMU_CAPS = 31,
  FEATURE_COUNT = 256
};

enum
{
  PERF_RECORD_DEFERRED_CHAIN = 22,
  /* From here on they are the perf tool's.  */
  PERF_RECORD_ATTRIBUTE = 64,
  PERF_RECORD_TRACING_DATA = 66,
  PERF_RECORD_BUILD_ID = 67,
  PERF_RECORD_AUXTRACE = 71,
  PERF_RECORD_EVENT_UPDATE = 78,
  PERF_RECORD_FEATURE = 80,
  PERF_RECORD_COMPRESSED = 81,
  PERF_RECORD_COMPRESSED2 = 83
};

/* The first word of a PERF_RECORD_EVENT_UPDATE.  */
enum
{
  EVENT_UPDATE_NAME = 2
};

/* Since 6.16, a sample of --off-cpu is inside the raw data of another: its
   thread, its period, its chain and its control group.  */
enum
{
  OFF_CPU_MAX_STACK = 32,
  OFF_CPU_SIZE_TO_CHAIN = 20 /* From the field with the size of that data.  */
};

/* Offsets in perf_event_attr.  */
enum
{
  ATTRIBUTE_SIZE = 4,
  ATTRIBUTE_CONFIG = 8,
  ATTRIBUTE_PERIOD = 16,
  ATTRIBUTE_SAMPLE_TYPE = 24,
  ATTRIBUTE_READ_FORMAT = 32,
  ATTRIBUTE_FLAGS = 40,
  ATTRIBUTE_BRANCH_SAMPLE_TYPE = 72,
  ATTRIBUTE_USER_REGISTERS = 80,
  ATTRIBUTE_USER_STACK = 88,
  ATTRIBUTE_MAX_STACK = 108
};

#define FLAGS_OF_MODES                                                        \
  (UINT64_C (3) << 4) /* No user mode, no kernel mode.                        \
                       */
#define FLAG_SAMPLE_ID_ALL (UINT64_C (1) << 18)
#define FLAG_NO_USER_CHAIN (UINT64_C (1) << 22)
#define CONTEXT_USER_DEFERRED ((uint64_t)-640)

struct span
{
  const uint8_t *bytes;
  uint64_t size;
};

struct perf_record
{
  uint32_t type;
  uint16_t misc;
  struct span body; /* What follows the header.  */

  uint64_t number;    /* Counted from 1 over the whole recording.  */
  size_t stream;      /* Which file of a folder it is in.  */
  uint32_t packed_in; /* The type of compressed record around it, or 0.  */
  uint64_t extra_at, extra_size; /* Trace data that follows it in the file.  */
};

static inline bool
is_from_user_mode (const struct perf_record *item)
{
  return (item->misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_USER;
}

static inline bool
is_compressed (uint32_t type)
{
  return type == PERF_RECORD_COMPRESSED || type == PERF_RECORD_COMPRESSED2;
}

/* Two kinds of record are followed by data that their size leaves out.  */
static inline bool
has_extra_data (uint32_t type)
{
  return type == PERF_RECORD_AUXTRACE || type == PERF_RECORD_TRACING_DATA;
}

/* The kind of event that --off-cpu uses.  */
static inline bool
is_bpf_output (uint32_t type, uint64_t config)
{
  return type == PERF_TYPE_SOFTWARE && config == PERF_COUNT_SW_BPF_OUTPUT;
}

/* Is NAME that of a file that one thread of perf record writes?  */
bool is_thread_file (const char *name);

/* Reads fields one after another.  Running out is fatal.  */
struct cursor
{
  const char *source; /* For messages.  */
  struct span rest;
};

_Noreturn void corrupt (const char *source);
struct span take_bytes (struct cursor *cursor, uint64_t size);
struct span take_array (struct cursor *cursor, uint64_t count, size_t size);
uint64_t take_number (struct cursor *cursor, size_t size);
/* All that is left, which must hold a terminated string.  */
const char *take_rest_as_text (struct cursor *cursor);
/* A string that follows its size, as in the features.  */
const char *take_sized_text (struct cursor *cursor);

/* Take a record.  Only its type, MISC and body are set.  */
struct perf_record take_perf_record (struct cursor *cursor);

/* The caller frees the bytes.  */
struct span copy_span (struct span span);

#endif
