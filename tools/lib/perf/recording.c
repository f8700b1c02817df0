/* Read the header of a recording, and go through its files.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/recording.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>

#include "support/bytes.h"
#include "support/message.h"

/* Load the part of the file whose offset and size are at PLACE.  */
static struct span
load_section (const struct stream *stream, const uint8_t *place)
{
  return stream_load (stream, read_word (place), read_word (place + 8));
}

/* Each entry is an attribute, then the section that holds its IDs.  */
static void
read_attributes (struct recording *recording, const uint8_t *header)
{
  const struct stream *stream = recording->streams.items;
  struct span all = load_section (stream, header + HEADER_ATTRIBUTES);
  uint64_t size = read_word (header + HEADER_ATTRIBUTE_SIZE) - SECTION_SIZE;
  uint64_t id_bytes = 0;
  for (struct cursor cursor = { stream->path, all }; cursor.rest.size;)
    {
      struct span attribute = take_bytes (&cursor, size);
      struct span ids
          = load_section (stream, take_bytes (&cursor, SECTION_SIZE).bytes);
      if ((id_bytes += ids.size) > stream->size)
        corrupt (stream->path);
      events_add (&recording->events, attribute, ids);
      free ((void *)ids.bytes);
    }
  free ((void *)all.bytes);
}

/* RECORDING takes over CONTENTS.  */
static void
set_feature (struct recording *recording, uint64_t feature,
             struct span contents)
{
  free ((void *)recording->features[feature].bytes);
  recording->features[feature] = contents;
  if (feature == FEATURE_EVENT_DESC)
    events_name (&recording->events, contents);
}

/* A section for each bit that is set follows the records.  */
static void
read_features (struct recording *recording, const uint8_t *header)
{
  const uint8_t *bitmap = header + HEADER_FEATURES;
  /* From a pipe, perf inject 7.2 writes the attributes over its first
     features, and perf does without those.  */
  uint64_t attributes_end = read_word (header + HEADER_ATTRIBUTES)
                            + read_word (header + HEADER_ATTRIBUTES + 8);
  const struct stream *stream = recording->streams.items;
  uint64_t at = stream->end;
  for (unsigned feature = 0; feature < FEATURE_COUNT; feature++)
    if (bitmap[feature / 8] >> feature % 8 & 1)
      {
        uint8_t section[SECTION_SIZE];
        stream_read (stream, at, section, sizeof section);
        at += sizeof section;
        if (read_word (section) >= attributes_end)
          set_feature (recording, feature, load_section (stream, section));
      }
}

static void
read_header (struct recording *recording)
{
  struct stream *stream = recording->streams.items;
  stream_unpack (stream);
  uint8_t header[FILE_HEADER_SIZE] = { 0 };
  stream_read (stream, 0, header, MIN (sizeof header, stream->size));
  if (memcmp (header, SWAPPED_PERF_MAGIC, strlen (PERF_MAGIC)) == 0)
    fatal ("%s: is from a big-endian machine, and cannot be read",
           stream->path);
  if (memcmp (header, PERF_MAGIC, strlen (PERF_MAGIC)) != 0)
    fatal ("%s: not a perf.data file%s", stream->path,
           stream->size ? "" : ": it is empty");

  if (stream->size >= PIPE_HEADER_SIZE
      && read_word (header + HEADER_OWN_SIZE) == PIPE_HEADER_SIZE)
    {
      recording->form = FORM_PIPE;
      stream->start = PIPE_HEADER_SIZE;
      return;
    }

  uint64_t size = read_word (header + HEADER_DATA + 8);
  stream->start = read_word (header + HEADER_DATA);
  if (stream->size < sizeof header || stream->start > stream->size
      || size > stream->size - stream->start)
    corrupt (stream->path);
  if (size == 0)
    fatal ("%s: truncated: perf record did not finish", stream->path);
  stream->end = stream->start + size;
  read_attributes (recording, header);
  read_features (recording, header);
}

static int
is_thread_entry (const struct dirent *entry)
{
  return is_thread_file (entry->d_name);
}

static void
add_stream (struct recording *recording, const char *folder, const char *name)
{
  char *path = xasprintf ("%s/%s", folder, name);
  *PUSH (recording->streams) = stream_open (path);
  free (path);
}

static void
open_folder (struct recording *recording, const char *path)
{
  struct dirent **entries;
  int count = scandir (path, &entries, is_thread_entry, alphasort);
  if (count < 0)
    fatal ("%s: %s", path, strerror (errno));
  recording->form = FORM_FOLDER;
  add_stream (recording, path, "data");
  for (int i = 0; i < count; i++)
    {
      add_stream (recording, path, entries[i]->d_name);
      free (entries[i]);
    }
  free (entries);
}

/* The header of --threads has version 1.  That of --kcore has 0, and all the
   records.  */
static bool
lacks_thread_files (const struct recording *recording)
{
  struct cursor version
      = { recording->name, recording->features[FEATURE_FOLDER] };
  return version.rest.size && take_number (&version, 8) != 0
         && recording->streams.count == 1;
}

struct recording *
recording_open (const char *path)
{
  struct recording *recording = xcalloc (1, sizeof *recording);
  bool is_input = strcmp (path, "-") == 0;
  struct stat status;
  if (!is_input && stat (path, &status) == 0 && S_ISDIR (status.st_mode))
    open_folder (recording, path);
  else
    *PUSH (recording->streams) = stream_open (is_input ? NULL : path);

  const struct stream *first = recording->streams.items;
  recording->name = xstrdup (is_input ? first->path : path);
  recording->events.source = recording->name;
  recording->finished = first->modified;
  read_header (recording);
  if (lacks_thread_files (recording))
    fatal ("%s: is only part of a recording made with --threads; name the "
           "whole folder",
           recording->name);
  return recording;
}

void
recording_close (struct recording *recording)
{
  perf_reader_free (recording->reader);
  for (size_t i = 0; i < recording->streams.count; i++)
    stream_close (&recording->streams.items[i]);
  free (recording->streams.items);
  for (size_t i = 0; i < FEATURE_COUNT; i++)
    free ((void *)recording->features[i].bytes);
  events_release (&recording->events);
  free (recording->name);
  free (recording);
}

/* Take from ITEM what it tells of the events and the features.  */
static void
learn (struct recording *recording, const struct perf_record *item)
{
  struct cursor body = { recording->name, item->body };
  if (item->type == PERF_RECORD_SAMPLE && is_from_user_mode (item))
    event_of (&recording->events, item)->has_user_samples = true;
  else if (item->type == PERF_RECORD_ATTRIBUTE && recording->form == FORM_PIPE)
    {
      struct span attribute = take_bytes (&body, attribute_size (body));
      events_add (&recording->events, attribute, body.rest);
    }
  else if (item->type == PERF_RECORD_FEATURE)
    {
      uint64_t feature = take_number (&body, 8);
      if (feature < FEATURE_COUNT && body.rest.size)
        set_feature (recording, feature, copy_span (body.rest));
    }
  else if (item->type == PERF_RECORD_EVENT_UPDATE
           && take_number (&body, 8) == EVENT_UPDATE_NAME)
    {
      struct event *event
          = event_with_id (&recording->events, take_number (&body, 8));
      if (event)
        event_rename (event, take_rest_as_text (&body));
    }
}

bool
recording_next (struct recording *recording, struct perf_record *item)
{
  for (; recording->current < recording->streams.count; recording->current++)
    {
      if (!recording->reader)
        recording->reader
            = perf_reader_new (&recording->streams.items[recording->current]);
      if (perf_reader_next (recording->reader, item))
        {
          item->stream = recording->current;
          item->number = ++recording->items_read;
          if (item->number > recording->items_known)
            {
              recording->items_known = item->number;
              learn (recording, item);
            }
          return true;
        }
      perf_reader_free (recording->reader);
      recording->reader = NULL;
    }
  return false;
}

void
recording_rewind (struct recording *recording)
{
  perf_reader_free (recording->reader);
  recording->reader = NULL;
  recording->current = 0;
  recording->items_read = 0;
}

double
recording_progress (const struct recording *recording)
{
  uint64_t all = 0;
  uint64_t done
      = recording->reader ? perf_reader_position (recording->reader) : 0;
  for (size_t i = 0; i < recording->streams.count; i++)
    {
      all += recording->streams.items[i].end;
      done += i < recording->current ? recording->streams.items[i].end : 0;
    }
  return (double)done / (double)all;
}

const char *
recording_text (const struct recording *recording, enum feature feature)
{
  struct cursor text = { recording->name, recording->features[feature] };
  return text.rest.size ? take_sized_text (&text) : NULL;
}
