/* The files that a recording mentions, and which build each one was.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/files.h"

#include <stdio.h>

#include "perf/tree.h"
#include "support/bytes.h"

enum
{
  MISC_BUILD_ID_SIZE = 1 << 15
};

void
set_build_id (struct identity *identity, const uint8_t *bytes, size_t size)
{
  identity->build_id_size = (uint32_t)MIN (size, MAX_BUILD_ID);
  memcpy (identity->build_id, bytes, identity->build_id_size);
}

struct spelled_id
spell_build_id (const struct identity *identity)
{
  struct spelled_id id = { "" };
  for (size_t i = 0; i < identity->build_id_size; i++)
    sprintf (id.text + 2 * i, "%02x", identity->build_id[i]);
  return id;
}

/* An old perf pads a short ID with zeros, so the sizes may differ.  */
bool
same_build_id (const struct identity *a, const struct identity *b)
{
  return a->build_id_size && b->build_id_size
         && memcmp (a->build_id, b->build_id, MAX_BUILD_ID) == 0;
}

static bool
starts_with (const char *text, const char *start)
{
  return strncmp (text, start, strlen (start)) == 0;
}

static enum backing
backing_of (const char *path)
{
  static const struct
  {
    const char *start;
    enum backing backing;
  } kinds[] = {
    { "//", BACKED_BY_NOTHING },    { "/dev/zero", BACKED_BY_NOTHING },
    { "/SYSV", BACKED_BY_NOTHING }, { "/anon_hugepage", BACKED_BY_HUGE_PAGES },
    { "/memfd:", BACKED_BY_MEMFD }, { "/", BACKED_BY_FILE },
    { "[vdso", BACKED_BY_KERNEL }
  };
  for (size_t i = 0; i < ARRAY_SIZE (kinds); i++)
    if (starts_with (path, kinds[i].start))
      return kinds[i].backing;
  return BACKED_BY_NOTHING;
}

static int
compare_paths (const void *left, const void *right)
{
  return strcmp (((const struct mapped_file *)left)->path,
                 ((const struct mapped_file *)right)->path);
}

static int
compare_files (const void *left, const void *right)
{
  const struct mapped_file *a = left, *b = right;
  int order = compare_paths (a, b);
  return order ? order
         : a->backing != b->backing
             ? COMPARE (a->backing, b->backing)
             : memcmp (&a->identity, &b->identity, sizeof a->identity);
}

static struct mapped_file *
enter (struct mapped_files *files, struct mapped_file key)
{
  key.index = files->all.count;
  struct mapped_file *file
      = tree_enter (&files->tree, &key, sizeof key, compare_files);
  if (file->index == files->all.count)
    {
      file->path = xstrdup (key.path);
      *PUSH (files->all) = file;
    }
  file->first_time = MIN (file->first_time, key.first_time);
  return file;
}

struct mapped_file *
files_enter (struct mapped_files *files, const char *path,
             const struct identity *identity, uint64_t time)
{
  files_note_time (files, time);
  return enter (files, (struct mapped_file){ .path = (char *)path,
                                             .backing = backing_of (path),
                                             .identity = *identity,
                                             .first_time = time });
}

struct mapped_file *
files_enter_copy (struct mapped_files *files, const struct mapped_file *file)
{
  return enter (files, (struct mapped_file){ .path = file->path,
                                             .backing = BACKED_BY_COPY });
}

void
files_note_time (struct mapped_files *files, uint64_t time)
{
  if (time && (!files->first_time || time < files->first_time))
    files->first_time = time;
  files->last_time = MAX (files->last_time, time);
}

void
files_note_kernel (struct mapped_files *files, const char *name,
                   const struct identity *identity)
{
  if (identity->build_id_size && starts_with (name, "[kernel.kallsyms]"))
    files->kernel = *identity;
}

void
files_note_build_id (struct mapped_files *files, const char *source,
                     const struct perf_record *item)
{
  struct cursor body = { source, item->body };
  take_bytes (&body, 4);
  const uint8_t *id = take_bytes (&body, MAX_BUILD_ID).bytes;
  uint8_t size = (uint8_t)take_number (&body, 4);
  struct mapped_file entry = { .path = xstrdup (take_rest_as_text (&body)) };
  set_build_id (&entry.identity, id,
                item->misc & MISC_BUILD_ID_SIZE ? size : MAX_BUILD_ID);
  *PUSH (files->listed) = entry;
  files_note_kernel (files, entry.path, &entry.identity);
}

static int
compare_by_pointer (const void *left, const void *right)
{
  return compare_files (*(void *const *)left, *(void *const *)right);
}

/* What perf reads from /proc has no generation.  */
static bool
are_other_inodes (const struct identity *a, const struct identity *b)
{
  return a->inode && b->inode
         && (a->inode != b->inode || a->device != b->device
             || (a->generation && b->generation
                 && a->generation != b->generation));
}

/* The one build that perf lists for the path of FILE, or null.  */
static const struct identity *
listed_build (const struct mapped_files *files, const struct mapped_file *file)
{
  const struct mapped_file *first = files->listed.items;
  size_t count = files->listed.count;
  const struct mapped_file *found
      = count ? bsearch (file, first, count, sizeof *first, compare_paths)
              : NULL;
  if (!found)
    return NULL;
  while (found > first && compare_paths (found - 1, file) == 0)
    found--;
  for (const struct mapped_file *other = found;
       other < first + count && compare_paths (other, file) == 0; other++)
    if (!same_build_id (&other->identity, &found->identity))
      return NULL;
  return &found->identity;
}

/* Settle the COUNT files in GROUP, which have one path.  perf lists the build
   that it finds there at the end, whichever was mapped.  */
static void
settle_path (const struct mapped_files *files, struct mapped_file **group,
             size_t count)
{
  const struct identity *last_inode = &(struct identity){ 0 };
  bool several_inodes = false, some_build_id = false;
  for (size_t i = 0; i < count; i++)
    {
      const struct identity *identity = &group[i]->identity;
      several_inodes |= are_other_inodes (last_inode, identity);
      some_build_id |= identity->build_id_size;
      last_inode = identity->inode ? identity : last_inode;
    }
  const struct identity *listed
      = several_inodes ? NULL : listed_build (files, *group);
  for (size_t i = 0; listed && i < count; i++)
    {
      group[i]->listed = *listed;
      group[i]->shares_path = some_build_id;
    }
}

void
files_settle (struct mapped_files *files, const struct recording *recording)
{
  struct cursor list
      = { recording->name, recording->features[FEATURE_BUILD_ID] };
  while (list.rest.size)
    {
      struct perf_record entry = take_perf_record (&list);
      files_note_build_id (files, recording->name, &entry);
    }
  SORT (files->listed, compare_paths);

  struct mapped_file **all = files->all.items;
  /* NOLINTNEXTLINE(bugprone-sizeof-expression): pointers are sorted.  */
  SORT (files->all, compare_by_pointer);
  for (size_t first = 0, i = 0; i < files->all.count; i++)
    {
      all[i]->index = i;
      if (i + 1 == files->all.count || compare_paths (all[i], all[i + 1]))
        {
          settle_path (files, all + first, i + 1 - first);
          first = i + 1;
        }
    }
}

void
files_release (struct mapped_files *files)
{
  for (size_t i = 0; i < files->all.count; i++)
    free (files->all.items[i]->path);
  for (size_t i = 0; i < files->listed.count; i++)
    free (files->listed.items[i].path);
  free (files->all.items);
  free (files->listed.items);
  tree_release (&files->tree);
}
