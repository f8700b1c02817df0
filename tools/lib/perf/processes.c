/* What each process had mapped, and what each thread was called.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/processes.h"

#include <sys/sysmacros.h>

enum
{
  MISC_BUILD_ID_IN_MMAP = 1 << 14,
  THREAD_NAME_SIZE = 16
};

/* When something happened to a process or a thread.  Each kind of history
   below starts with one, and is sorted by it.  */
struct moment
{
  uint32_t task;
  uint64_t time, item;
};

struct timed_map
{
  struct moment made;
  struct map map;
  uint64_t reach; /* The highest end of this and all that sort before it.  */
};

/* A process from a fork or an exec up to the next exec.  */
struct address_space
{
  struct moment born;
  uint32_t forked_by;                 /* 0 if it starts empty.  */
  const struct address_space *parent; /* What that process was then.  */
  VECTOR (struct timed_map) maps;     /* By range, then by time.  */
};

struct naming
{
  struct moment named;
  uint32_t forked_by; /* If this is not 0, it has that thread's name.  */
  char name[THREAD_NAME_SIZE + 1];
};

struct processes
{
  struct mapped_files *files;
  VECTOR (struct address_space) spaces;
  VECTOR (struct naming) namings;
  VECTOR (struct timed_map) unsettled;
};

struct processes *
processes_new (struct mapped_files *files)
{
  struct processes *processes = xcalloc (1, sizeof *processes);
  processes->files = files;
  return processes;
}

void
processes_free (struct processes *processes)
{
  for (size_t i = 0; i < processes->spaces.count; i++)
    free (processes->spaces.items[i].maps.items);
  free (processes->spaces.items);
  free (processes->namings.items);
  free (processes);
}

static struct moment
take_task (struct cursor *body, const struct events *events,
           const struct perf_record *item)
{
  return (struct moment){ (uint32_t)take_number (body, 4),
                          perf_record_time (events, item), item->number };
}

static struct identity
take_identity (struct cursor *body, uint16_t misc)
{
  struct identity identity = { 0 };
  if (misc & MISC_BUILD_ID_IN_MMAP)
    {
      uint8_t size = (uint8_t)take_number (body, 4);
      set_build_id (&identity, take_bytes (body, MAX_BUILD_ID).bytes, size);
    }
  else
    {
      unsigned major = (unsigned)take_number (body, 4);
      identity.device = makedev (major, (unsigned)take_number (body, 4));
      identity.inode = take_number (body, 8);
      identity.generation = take_number (body, 8);
    }
  take_bytes (body, 8); /* Protection and flags.  */
  return identity;
}

static void
note_map (struct processes *processes, const struct events *events,
          const struct perf_record *item)
{
  struct cursor body = { events->source, item->body };
  struct moment made = take_task (&body, events, item);
  take_bytes (&body, 4);
  struct map map = { .start = take_number (&body, 8), .time = made.time };
  map.end = map.start + take_number (&body, 8);
  map.offset = take_number (&body, 8);
  struct identity identity = { 0 };
  if (item->type == PERF_RECORD_MMAP2)
    identity = take_identity (&body, item->misc);
  const char *path = take_rest_as_text (&body);
  if (!is_from_user_mode (item))
    {
      files_note_kernel (processes->files, path, &identity);
      return;
    }
  /* A 32-bit process has another vDSO under the same name.  */
  if (strcmp (path, "[vdso]") == 0 && map.start <= UINT32_MAX)
    path = "[vdso32]";
  map.file = files_enter (processes->files, path, &identity,
                          events->lack_times ? 0 : made.time);

  /* The process may be older than the recording.  */
  size_t count = processes->unsettled.count;
  if (!count || processes->unsettled.items[count - 1].made.task != made.task)
    *PUSH (processes->spaces)
        = (struct address_space){ .born.task = made.task };
  *PUSH (processes->unsettled) = (struct timed_map){ made, map, 0 };
}

static void
note_name (struct processes *processes, const struct events *events,
           const struct perf_record *item)
{
  struct cursor body = { events->source, item->body };
  struct moment process = take_task (&body, events, item);
  struct naming naming = { .named = take_task (&body, events, item) };
  strncpy (naming.name, take_rest_as_text (&body), THREAD_NAME_SIZE);
  *PUSH (processes->namings) = naming;
  if (item->misc & PERF_RECORD_MISC_COMM_EXEC)
    *PUSH (processes->spaces) = (struct address_space){ .born = process };
}

static void
note_fork (struct processes *processes, const struct events *events,
           const struct perf_record *item)
{
  struct cursor body = { events->source, item->body };
  struct moment process = take_task (&body, events, item);
  uint32_t parent = (uint32_t)take_number (&body, 4);
  struct naming naming = { .named = take_task (&body, events, item) };
  naming.forked_by = (uint32_t)take_number (&body, 4);
  *PUSH (processes->namings) = naming;
  /* A new thread shares the maps of its process.  */
  if (process.task == naming.named.task)
    *PUSH (processes->spaces)
        = (struct address_space){ .born = process, .forked_by = parent };
}

static bool
is_from_host (const struct perf_record *item)
{
  return is_from_user_mode (item)
         || (item->misc & PERF_RECORD_MISC_CPUMODE_MASK)
                == PERF_RECORD_MISC_KERNEL;
}

void
processes_note (struct processes *processes, const struct events *events,
                const struct perf_record *item)
{
  switch (item->type)
    {
    case PERF_RECORD_MMAP:
    case PERF_RECORD_MMAP2:
      if (!(item->misc & PERF_RECORD_MISC_MMAP_DATA) && is_from_host (item))
        note_map (processes, events, item);
      break;
    case PERF_RECORD_COMM:
      note_name (processes, events, item);
      break;
    case PERF_RECORD_FORK:
      /* With this flag perf made it up, for a task that was running.  */
      if (!(item->misc & PERF_RECORD_MISC_FORK_EXEC))
        note_fork (processes, events, item);
      break;
    case PERF_RECORD_EXIT:
      if (!events->lack_times)
        files_note_time (processes->files, perf_record_time (events, item));
      break;
    default:
      break;
    }
}

static int
compare_moments (const void *left, const void *right)
{
  const struct moment *a = left, *b = right;
  return a->task != b->task   ? COMPARE (a->task, b->task)
         : a->time != b->time ? COMPARE (a->time, b->time)
                              : COMPARE (a->item, b->item);
}

static bool
same_range (const struct timed_map *a, const struct timed_map *b)
{
  return a->map.start == b->map.start && a->map.end == b->map.end;
}

static int
compare_maps (const void *left, const void *right)
{
  const struct timed_map *a = left, *b = right;
  return same_range (a, b)              ? compare_moments (a, b)
         : a->map.start != b->map.start ? COMPARE (a->map.start, b->map.start)
                                        : COMPARE (a->map.end, b->map.end);
}

/* How many of the COUNT sorted ITEMS do not come after KEY.  */
static inline size_t
count_up_to (const void *key, const void *items, size_t count, size_t size,
             int (*compare) (const void *, const void *))
{
  size_t low = 0;
  for (size_t high = count; low < high;)
    {
      size_t middle = low + (high - low) / 2;
      if (compare ((const char *)items + middle * size, key) <= 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* The last thing in a history that happened to TASK up to TIME, or null.  */
static void *
latest (void *items, size_t count, size_t size, uint32_t task, uint64_t time)
{
  struct moment key = { task, time, UINT64_MAX };
  size_t after = count_up_to (&key, items, count, size, compare_moments);
  struct moment *found
      = after ? (void *)((char *)items + (after - 1) * size) : NULL;
  return found && found->task == task ? found : NULL;
}

#define LATEST(history, task, time)                                           \
  latest ((history).items, (history).count, sizeof *(history).items, task,    \
          time)

static void
settle_space (struct processes *processes, struct address_space *space)
{
  /* A parent is strictly older, so there are no circles.  */
  if (space->forked_by && space->born.time)
    space->parent
        = LATEST (processes->spaces, space->forked_by, space->born.time - 1);
  SORT (space->maps, compare_maps);
  uint64_t reach = 0;
  for (size_t i = 0; i < space->maps.count; i++)
    space->maps.items[i].reach = reach
        = MAX (reach, space->maps.items[i].map.end);
}

/* Some programs copy their code to huge pages, and map those in its place.  */
static void
name_copies (struct processes *processes, struct address_space *space)
{
  for (size_t i = 0; i < space->maps.count; i++)
    {
      struct map *map = &space->maps.items[i].map;
      if (!map->time
          || (map->file->backing != BACKED_BY_NOTHING
              && map->file->backing != BACKED_BY_HUGE_PAGES))
        continue;
      const struct map *before
          = map_at ((struct view){ space, map->time - 1 }, map->start);
      if (before && map->end <= before->end
          && (before->file->backing == BACKED_BY_FILE
              || before->file->backing == BACKED_BY_COPY))
        map->file = files_enter_copy (processes->files, before->file);
    }
}

void
processes_settle (struct processes *processes)
{
  SORT (processes->spaces, compare_moments);
  SORT (processes->namings, compare_moments);
  for (size_t i = 0; i < processes->unsettled.count; i++)
    {
      const struct timed_map *map = &processes->unsettled.items[i];
      struct address_space *space
          = LATEST (processes->spaces, map->made.task, map->made.time);
      *PUSH (space->maps) = *map;
    }
  free (processes->unsettled.items);
  for (size_t i = 0; i < processes->spaces.count; i++)
    settle_space (processes, &processes->spaces.items[i]);
  for (size_t i = 0; i < processes->spaces.count; i++)
    name_copies (processes, &processes->spaces.items[i]);
}

struct view
view_of (const struct processes *processes, const struct sample *sample)
{
  const struct address_space *space
      = LATEST (processes->spaces, sample->pid, sample->time);
  /* For a long wait, some versions of perf exchange process and thread.  */
  if (!space && sample->event->is_off_cpu)
    space = LATEST (processes->spaces, sample->tid, sample->time);
  return (struct view){ space, sample->time };
}

static struct view
parent_view (struct view view)
{
  return (struct view){ view.space->parent, view.space->born.time };
}

static size_t
maps_up_to (const struct address_space *space, const struct timed_map *key)
{
  return count_up_to (key, space->maps.items, space->maps.count, sizeof *key,
                      compare_maps);
}

/* The kernel does not report an unmapping, so the newest prevails.  */
static const struct timed_map *
own_map_at (struct view view, uint64_t address)
{
  const struct timed_map *maps = view.space->maps.items, *best = NULL;
  struct timed_map key = { .map = { .start = address, .end = UINT64_MAX } };
  size_t after = maps_up_to (view.space, &key);
  while (after && maps[after - 1].reach > address)
    {
      const struct timed_map *map = &maps[--after];
      /* A program may load and unload at one address very many times.  */
      if (after && same_range (map, map - 1))
        {
          key = *map;
          key.made.time = key.made.item = 0;
          after = maps_up_to (view.space, &key);
          key.made = (struct moment){ map->made.task, view.time, UINT64_MAX };
          map = &maps[MAX (maps_up_to (view.space, &key), after + 1) - 1];
        }
      if (address < map->map.end && map->made.time <= view.time
          && (!best || compare_moments (map, best) > 0))
        best = map;
    }
  return best;
}

const struct map *
map_at (struct view view, uint64_t address)
{
  for (; view.space; view = parent_view (view))
    {
      const struct timed_map *found = own_map_at (view, address);
      if (found)
        return &found->map;
    }
  return NULL;
}

const struct map *
find_map (struct view view, bool (*visit) (const struct map *, void *),
          void *context)
{
  for (; view.space; view = parent_view (view))
    for (size_t i = 0; i < view.space->maps.count; i++)
      {
        const struct map *map = &view.space->maps.items[i].map;
        if (map->time <= view.time && visit (map, context))
          return map;
      }
  return NULL;
}

const char *
thread_name (const struct processes *processes, const struct sample *sample)
{
  const struct naming *naming
      = LATEST (processes->namings, sample->tid, sample->time);
  while (naming && naming->forked_by && naming->named.time)
    naming = LATEST (processes->namings, naming->forked_by,
                     naming->named.time - 1);
  return naming ? naming->name : "";
}
