/* Write a copy of a recording, with some samples changed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/writer.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/message.h"

struct writer
{
  const struct recording *original;
  char *name;
  bool is_draft, is_folder, is_pipe_form;
  struct header header;
  struct sink *sink; /* In a folder, that of STREAM.  */
  size_t stream;
  uint64_t chain[MAX_PERF_RECORD_SIZE / 8];
};

static bool
is_original (const struct recording *original, const struct stat *target)
{
  struct stat status;
  for (size_t i = 0; i <= original->streams.count; i++)
    if ((i < original->streams.count
             ? fstat (original->streams.items[i].fd, &status)
             : stat (original->name, &status))
            == 0
        && status.st_dev == target->st_dev && status.st_ino == target->st_ino)
      return true;
  return false;
}

static const char *
stream_name (const struct writer *writer, size_t stream)
{
  return strrchr (writer->original->streams.items[stream].path, '/') + 1;
}

static FILE *
open_first_file (struct writer *writer, const char *path)
{
  bool is_output = strcmp (path, "-") == 0;
  writer->name = xstrdup (is_output ? "standard output" : path);
  struct stat target;
  bool exists
      = (is_output ? fstat (STDOUT_FILENO, &target) : stat (path, &target))
        == 0;
  writer->is_draft
      = !is_output
        && (!exists || S_ISREG (target.st_mode) || S_ISDIR (target.st_mode));
  if (exists && (is_output || writer->is_draft)
      && is_original (writer->original, &target))
    fatal ("%s: is the input too", writer->name);

  if (!writer->is_draft)
    {
      FILE *file
          = is_output ? fdopen (dup (STDOUT_FILENO), "w") : fopen (path, "w");
      if (!file)
        fatal ("%s: %s", writer->name, strerror (errno));
      return file;
    }
  char *old = draft_old_name (path);
  if (exists && stat (old, &target) == 0
      && is_original (writer->original, &target))
    fatal ("%s: is the input, so %s cannot be kept under that name", old,
           path);
  free (old);

  /* Without the feature that says so, perf does not read a folder.  */
  writer->is_folder = writer->original->form == FORM_FOLDER
                      && writer->original->features[FEATURE_FOLDER].size;
  if (!writer->is_folder)
    return draft_file (path);
  draft_folder (path);
  return draft_add_file (stream_name (writer, 0));
}

static struct sink *
open_sink (const struct writer *writer, FILE *file)
{
  return sink_open (file, writer->name,
                    writer->header.omits.compression ? NULL
                                                     : writer->original);
}

struct writer *
writer_open (const char *path, const struct recording *original,
             struct omissions omits)
{
  struct writer *writer = xcalloc (1, sizeof *writer);
  writer->original = original;
  writer->header = (struct header){ .original = original, .omits = omits };
  writer->header.sink = writer->sink
      = open_sink (writer, open_first_file (writer, path));
  writer->is_pipe_form = !writer->is_draft || original->form == FORM_PIPE;
  if (writer->is_pipe_form)
    header_begin_pipe (&writer->header);
  else
    header_begin_file (&writer->header);
  return writer;
}

static void
close_file (struct writer *writer)
{
  if (writer->stream == 0 && !writer->is_pipe_form)
    header_end_file (&writer->header);
  sink_close (writer->sink);
}

/* Make each file of a folder, even if it stays empty.  */
static void
advance_to (struct writer *writer, size_t stream)
{
  while (writer->is_folder && writer->stream < stream)
    {
      close_file (writer);
      FILE *file = draft_add_file (stream_name (writer, ++writer->stream));
      writer->header.sink = writer->sink = open_sink (writer, file);
    }
}

/* What lies between two places in a record.  */
static struct span
between (const uint8_t *start, const uint8_t *end)
{
  return (struct span){ start, (uint64_t)(end - start) };
}

static const uint8_t *
end_of (struct span span)
{
  return span.bytes + span.size;
}

/* The stack words, and our registers before them.  */
static struct span
dropped_part (const struct writer *writer, const struct perf_record *item,
              const struct sample *sample)
{
  struct span attribute = sample->event->attribute,
              stack = sample->stack_field;
  if (!writer->header.omits.stack_words || !stack.size
      || !has_chain_and_stack (attribute))
    return (struct span){ end_of (item->body), 0 };
  uint64_t registers
      = has_only_our_registers (attribute) ? 8 + sample->registers.size : 0;
  return between (stack.bytes - registers, end_of (stack));
}

/* Write ITEM with CHAIN for its chain field, if it then fits.  */
static bool
put_sample (struct writer *writer, const struct perf_record *item,
            const struct sample *sample, struct span chain)
{
  const uint8_t *start = item->body.bytes, *end = end_of (item->body);
  struct span old
      = sample->has_chain ? sample->chain_field : between (start, start);
  struct span dropped = dropped_part (writer, item, sample);
  if (item->body.size - old.size - dropped.size + chain.size
      > MAX_PERF_RECORD_SIZE - PERF_RECORD_HEADER_SIZE)
    return false;
  struct span raw_size = { old.bytes, 0 };
  uint32_t new_size = 0;
  if (sample->has_chain && has_samples_in_raw_data (sample->event))
    {
      raw_size = (struct span){ old.bytes - OFF_CPU_SIZE_TO_CHAIN, 4 };
      new_size = htole32 ((uint32_t)(read_unsigned (raw_size.bytes, 4)
                                     - old.size + chain.size));
    }
  struct span pieces[] = { between (start, raw_size.bytes),
                           { (const uint8_t *)&new_size, raw_size.size },
                           between (end_of (raw_size), old.bytes),
                           chain,
                           between (end_of (old), dropped.bytes),
                           between (end_of (dropped), end) };
  sink_perf_record (writer->sink, item, pieces, ARRAY_SIZE (pieces));
  return true;
}

void
writer_copy (struct writer *writer, const struct perf_record *item)
{
  advance_to (writer, item->stream);
  struct sample sample;
  if (writer->header.omits.stack_words
      && parse_sample (&writer->original->events, item, &sample))
    put_sample (writer, item, &sample, sample.chain_field);
  else if (!header_copy_perf_record (&writer->header, item))
    sink_perf_record (writer->sink, item, &item->body, 1);
  if (item->extra_size)
    sink_copy (writer->sink, &writer->original->streams.items[item->stream],
               item->extra_at, item->extra_size);
}

bool
writer_replace_chain (struct writer *writer, const struct perf_record *item,
                      const struct sample *sample, const uint64_t *user,
                      size_t count)
{
  advance_to (writer, item->stream);
  /* The count, the kernel's part and the first marker stay.  */
  size_t kept = sample->chain_field.size / 8 - sample->user.count
                - sample->extra_markers;
  if (sample->user.count && kept + count <= ARRAY_SIZE (writer->chain))
    {
      memcpy (writer->chain, sample->chain_field.bytes, 8 * kept);
      writer->chain[0] = htole64 (kept - 1 + count);
      for (size_t i = 0; i < count; i++)
        writer->chain[kept + i] = htole64 (user[i]);
      if (put_sample (writer, item, sample,
                      (struct span){ (const uint8_t *)writer->chain,
                                     8 * (kept + count) }))
        return true;
    }
  writer_copy (writer, item);
  return false;
}

static void
copy_kernel (const struct writer *writer)
{
  char *folder = xasprintf ("%s/%s", writer->original->name, KERNEL_FOLDER);
  DIR *entries = opendir (folder);
  if (entries)
    draft_add_folder (KERNEL_FOLDER);
  for (const struct dirent *entry; entries && (entry = readdir (entries));)
    if (entry->d_name[0] != '.')
      {
        char *path = xasprintf ("%s/%s", folder, entry->d_name);
        struct stream from = stream_open (path);
        struct sink *sink = sink_open (
            draft_add_file (path + strlen (writer->original->name) + 1),
            writer->name, NULL);
        sink_copy (sink, &from, 0, from.size);
        sink_close (sink);
        stream_close (&from);
        free (path);
      }
  if (entries)
    closedir (entries);
  free (folder);
}

void
writer_finish (struct writer *writer)
{
  advance_to (writer, writer->original->streams.count - 1);
  close_file (writer);
  if (writer->is_folder)
    copy_kernel (writer);
  if (writer->is_draft)
    draft_commit (writer->original->finished);
  free (writer->name);
  free (writer);
}
