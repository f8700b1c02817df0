/* The container format of perf.data: its header, events and records.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The kernel defines the records, and the perf tool the file around them.  */

#include "perf/perf-file.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/perf_event.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/bytes.h"
#include "support/message.h"

/* Offsets in the file header, and other constants of the perf tool.  */
enum
{
  HEADER_OWN_SIZE = 8,
  HEADER_ATTRIBUTE_SIZE = 16,
  HEADER_ATTRIBUTES = 24,
  HEADER_DATA = 40,
  HEADER_FEATURES = 72,
  PIPE_HEADER_SIZE = 16,
  SECTION_SIZE = 16,
  FEATURE_BUILD_ID = 2,
  FEATURE_DIRECTORY = 24,
  FEATURE_COMPRESSED = 27,
  RECORD_AUXTRACE = 71,
  MISC_BUILD_ID_IN_MMAP = 1 << 14,
  MISC_BUILD_ID_SIZE = 1 << 15,
  /* In perf_event_attr.  */
  ATTRIBUTE_SAMPLE_TYPE = 24,
  ATTRIBUTE_FLAGS = 40,
  FLAG_SAMPLE_ID_ALL = 1 << 18,
  SOFTWARE_DUMMY_EVENT = 9
};

struct span
{
  const uint8_t *bytes;
  uint64_t size;
};

struct reader
{
  const char *path;
  struct span file;
  uint64_t sample_type;
  bool records_have_time;
  /* If several events were sampled, the IDs of the one that counts.  */
  struct span wanted_ids;
  struct profile *profile;
  history history;
};

static struct span
slice (const struct reader *reader, struct span whole, uint64_t offset,
       uint64_t size)
{
  if (offset > whole.size || size > whole.size - offset)
    fatal ("%s: truncated or corrupt perf data", reader->path);
  return (struct span){ whole.bytes + offset, size };
}

static uint64_t
field (const struct reader *reader, struct span span, uint64_t offset,
       size_t size)
{
  return read_unsigned (slice (reader, span, offset, size).bytes, size);
}

/* The part of the file whose offset and size are at AT in SPAN.  */
static struct span
section (const struct reader *reader, struct span span, uint64_t at)
{
  return slice (reader, reader->file, field (reader, span, at, 8),
                field (reader, span, at + 8, 8));
}

static const char *
string (const struct reader *reader, struct span span, uint64_t offset)
{
  struct span rest
      = slice (reader, span, offset, span.size - MIN (offset, span.size));
  slice (reader, rest, strnlen ((const char *)rest.bytes, rest.size), 1);
  return (const char *)rest.bytes;
}

/* The bytes taken by those of FIELDS that the samples have.  */
static uint64_t
size_of_fields (const struct reader *reader, uint64_t fields)
{
  return 8 * (uint64_t)__builtin_popcountll (reader->sample_type & fields);
}

static bool
has_feature (const struct reader *reader, int feature)
{
  return field (reader, reader->file, HEADER_FEATURES, 8) >> feature & 1;
}

static void
check_header (const struct reader *reader)
{
  const char *path = reader->path;
  if (reader->file.size < 8 || memcmp (reader->file.bytes, "PERFILE2", 8) != 0)
    fatal ("%s: not a perf.data file from a little-endian machine", path);
  if (field (reader, reader->file, HEADER_OWN_SIZE, 8) == PIPE_HEADER_SIZE)
    fatal ("%s: was written to a pipe; record with -o FILE", path);
  if (field (reader, reader->file, HEADER_DATA + 8, 8) == 0)
    fatal ("%s: truncated: perf record did not finish", path);
  if (has_feature (reader, FEATURE_COMPRESSED))
    fatal (
        "%s: is compressed; record without -z, or unpack it with perf inject",
        path);
  if (has_feature (reader, FEATURE_DIRECTORY))
    fatal ("%s: is one file of several; record without --threads", path);
}

/* Take the layout of samples from the first event that has any.  */
static void
read_attributes (struct reader *reader)
{
  struct span all = section (reader, reader->file, HEADER_ATTRIBUTES);
  uint64_t size = field (reader, reader->file, HEADER_ATTRIBUTE_SIZE, 8);
  uint64_t first_kind = 0;
  struct span first_ids = { 0 };
  for (uint64_t at = 0; at < all.size; at += size)
    {
      struct span attribute = slice (reader, all, at, size);
      uint64_t type = field (reader, attribute, 0, 4),
               config = field (reader, attribute, 8, 8);
      /* A hybrid processor has the same event once for each kind of core,
         which is in the upper half.  */
      uint64_t kind = type << 32 | (uint32_t)config;
      if (type == PERF_TYPE_SOFTWARE && config == SOFTWARE_DUMMY_EVENT)
        continue;
      if (first_ids.bytes)
        {
          if (kind != first_kind)
            reader->wanted_ids = first_ids;
          continue;
        }
      first_kind = kind;
      first_ids = section (reader, attribute, size - SECTION_SIZE);
      reader->sample_type
          = field (reader, attribute, ATTRIBUTE_SAMPLE_TYPE, 8);
      reader->records_have_time
          = (field (reader, attribute, ATTRIBUTE_FLAGS, 8)
             & FLAG_SAMPLE_ID_ALL)
            && (reader->sample_type & PERF_SAMPLE_TIME);
    }

  if (!(reader->sample_type & PERF_SAMPLE_IP)
      || !(reader->sample_type & PERF_SAMPLE_TID))
    fatal ("%s: has no samples with an address and a process", reader->path);
  if (reader->wanted_ids.bytes)
    complain ("%s: has several events; only the first is counted",
              reader->path);
}

static bool
is_wanted (const struct reader *reader, struct span sample)
{
  if (!reader->wanted_ids.bytes)
    return true;
  uint64_t before_id
      = size_of_fields (reader, PERF_SAMPLE_IP | PERF_SAMPLE_TID
                                    | PERF_SAMPLE_TIME | PERF_SAMPLE_ADDR);
  uint64_t id = field (
      reader, sample,
      reader->sample_type & PERF_SAMPLE_IDENTIFIER ? 0 : before_id, 8);
  for (uint64_t at = 0; at < reader->wanted_ids.size; at += 8)
    if (field (reader, reader->wanted_ids, at, 8) == id)
      return true;
  return false;
}

static void
note (struct reader *reader, struct happening happening)
{
  happening.order = reader->history.count;
  *PUSH (reader->history) = happening;
}

static bool
is_user_mode (uint64_t misc)
{
  return (misc & PERF_RECORD_MISC_CPUMODE_MASK) == PERF_RECORD_MISC_USER;
}

static void
read_sample (struct reader *reader, struct span record, uint64_t misc)
{
  if (!is_wanted (reader, record))
    return;
  uint64_t at = size_of_fields (reader, PERF_SAMPLE_IDENTIFIER);
  if (is_user_mode (misc))
    note (reader, (struct happening){
                      .kind = SAMPLED,
                      .address = field (reader, record, at, 8),
                      .pid = (uint32_t)field (reader, record, at + 8, 4),
                      .time = reader->records_have_time
                                  ? field (reader, record, at + 16, 8)
                                  : 0 });
  else
    reader->profile->other_samples++;
}

/* Records other than samples end with a few of a sample's fields.  */
static uint64_t
trailing_time (const struct reader *reader, struct span record)
{
  uint64_t from_end = size_of_fields (
      reader, PERF_SAMPLE_TIME | PERF_SAMPLE_ID | PERF_SAMPLE_STREAM_ID
                  | PERF_SAMPLE_CPU | PERF_SAMPLE_IDENTIFIER);
  return reader->records_have_time
             ? field (reader, record, record.size - from_end, 8)
             : 0;
}

static struct sampled_file *
file_named (struct profile *profile, const char *path)
{
  for (size_t i = 0; i < profile->files.count; i++)
    if (strcmp (profile->files.items[i].path, path) == 0)
      return &profile->files.items[i];
  struct sampled_file *file = PUSH (profile->files);
  *file = (struct sampled_file){ .path = xstrdup (path) };
  return file;
}

static void
set_build_id (const struct reader *reader, struct sampled_file *file,
              struct span record, uint64_t at, uint64_t size)
{
  file->build_id_size = MIN (size, MAX_BUILD_ID);
  memcpy (file->build_id, slice (reader, record, at, MAX_BUILD_ID).bytes,
          MAX_BUILD_ID);
}

/* pid, tid, address, size, offset, [identity of the file, protection,] name */
static void
read_mapping (struct reader *reader, struct span record, uint64_t misc,
              bool extended)
{
  if (!is_user_mode (misc) || (misc & PERF_RECORD_MISC_MMAP_DATA))
    return;
  struct sampled_file *file = file_named (
      reader->profile, string (reader, record, extended ? 64 : 32));
  if (extended && (misc & MISC_BUILD_ID_IN_MMAP))
    set_build_id (reader, file, record, 36, field (reader, record, 32, 1));
  note (reader, (struct happening){
                    .kind = MAPPED,
                    .pid = (uint32_t)field (reader, record, 0, 4),
                    .time = trailing_time (reader, record),
                    .address = field (reader, record, 8, 8),
                    .size = field (reader, record, 16, 8),
                    .offset = field (reader, record, 24, 8),
                    .file = (uint32_t)(file - reader->profile->files.items) });
}

static void
read_record (struct reader *reader, uint64_t type, uint64_t misc,
             struct span record)
{
  if (type == PERF_RECORD_SAMPLE)
    read_sample (reader, record, misc);
  else if (type == PERF_RECORD_MMAP || type == PERF_RECORD_MMAP2)
    read_mapping (reader, record, misc, type == PERF_RECORD_MMAP2);
  else if (type == PERF_RECORD_COMM && (misc & PERF_RECORD_MISC_COMM_EXEC))
    note (reader,
          (struct happening){ .kind = EXECUTED,
                              .pid = (uint32_t)field (reader, record, 0, 4),
                              .time = trailing_time (reader, record) });
  /* With this flag perf made it up, for a process that was running already. */
  else if (type == PERF_RECORD_FORK && !(misc & PERF_RECORD_MISC_COMM_EXEC))
    note (reader,
          (struct happening){ .kind = FORKED,
                              .pid = (uint32_t)field (reader, record, 0, 4),
                              .parent = (uint32_t)field (reader, record, 4, 4),
                              .time = trailing_time (reader, record) });
}

/* Take the record at the start of *REST; return what follows its header.  */
static struct span
take_record (const struct reader *reader, struct span *rest, uint64_t *type,
             uint64_t *misc)
{
  *type = field (reader, *rest, 0, 4);
  *misc = field (reader, *rest, 4, 2);
  uint64_t size = field (reader, *rest, 6, 2);
  struct span record = slice (reader, *rest, 8, size - 8);
  *rest = slice (reader, *rest, size, rest->size - size);
  return record;
}

static void
read_records (struct reader *reader)
{
  for (struct span rest = section (reader, reader->file, HEADER_DATA);
       rest.size;)
    {
      uint64_t type, misc;
      struct span record = take_record (reader, &rest, &type, &misc);
      read_record (reader, type, misc, record);
      /* A hardware trace follows its record.  */
      uint64_t extra
          = type == RECORD_AUXTRACE ? field (reader, record, 0, 8) : 0;
      rest = slice (reader, rest, extra, rest.size - extra);
    }
}

/* A table after the data has a section for each feature present.  */
static void
read_build_ids (struct reader *reader)
{
  if (!has_feature (reader, FEATURE_BUILD_ID))
    return;
  struct span data = section (reader, reader->file, HEADER_DATA);
  uint64_t at = (uint64_t)(data.bytes - reader->file.bytes) + data.size;
  for (int feature = 0; feature < FEATURE_BUILD_ID; feature++)
    at += has_feature (reader, feature) ? SECTION_SIZE : 0;

  /* pid, ID, its size, padding, name */
  for (struct span rest = section (reader, reader->file, at); rest.size;)
    {
      uint64_t type, misc;
      struct span record = take_record (reader, &rest, &type, &misc);
      set_build_id (reader,
                    file_named (reader->profile, string (reader, record, 28)),
                    record, 4,
                    misc & MISC_BUILD_ID_SIZE ? field (reader, record, 24, 1)
                                              : MAX_BUILD_ID);
    }
}

history
read_perf_file (const char *path, struct profile *profile)
{
  struct stat status;
  int fd = open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
  if (fd < 0 || fstat (fd, &status) != 0)
    fatal ("%s: %s", path, strerror (errno));
  if (!S_ISREG (status.st_mode) || status.st_size == 0)
    fatal ("%s: not a perf.data file", path);
  size_t size = (size_t)status.st_size;
  void *bytes = mmap (NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
  if (bytes == MAP_FAILED)
    fatal ("%s: %s", path, strerror (errno));
  close (fd);

  struct reader reader
      = { .path = path, .file = { bytes, size }, .profile = profile };
  check_header (&reader);
  read_attributes (&reader);
  read_records (&reader);
  read_build_ids (&reader);
  munmap (bytes, size);
  return reader.history;
}
