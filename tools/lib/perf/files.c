/* The files that a recording mentions, and which build each one was.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/files.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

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
               : memcmp (&a->identity, &b->identity, sizeof a->identity);
}

struct mapped_file *
files_enter (struct mapped_files *files, const char *path,
             const struct identity *identity)
{
  struct mapped_file key = { .path = (char *)path,
                             .identity = *identity,
                             .index = files->all.count };
  struct mapped_file *file
      = tree_enter (&files->tree, &key, sizeof key, compare_files);
  if (file->index == files->all.count)
    {
      file->path = xstrdup (path);
      *PUSH (files->all) = file;
    }
  return file;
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
}

enum likeness
{
  SAME_INODE,
  OTHER_INODE,
  NOT_COMPARABLE /* It is gone, or this is another machine or mount.  */
};

static enum likeness
compare_with_present (const struct mapped_file *file, struct stat *status)
{
  const struct identity *then = &file->identity;
  if (!then->inode || stat (file->path, status) != 0
      || !S_ISREG (status->st_mode))
    return NOT_COMPARABLE;
  if (status->st_ino != then->inode)
    return status->st_dev == then->device ? OTHER_INODE : NOT_COMPARABLE;

  /* A linker's new output often gets the number of the old.  */
  long generation = 0;
  int fd = open (file->path, O_RDONLY | O_CLOEXEC);
  if (fd >= 0)
    {
      ioctl (fd, FS_IOC_GETVERSION, &generation);
      close (fd);
    }
  return then->generation && generation
                 && (uint32_t)generation != (uint32_t)then->generation
             ? OTHER_INODE
             : SAME_INODE;
}

static bool
is_later (struct timespec a, struct timespec b)
{
  return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

/* File times are coarse, so a tie counts as during the recording.  */
static bool
was_replaced_meanwhile (const struct mapped_file *file,
                        const struct recording *recording)
{
  struct stat status;
  return compare_with_present (file, &status) == OTHER_INODE
         && !is_later (recording->started, status.st_ctim)
         && !is_later (status.st_ctim, recording->finished);
}

bool
was_replaced (const struct mapped_file *file,
              const struct recording *recording)
{
  struct stat status;
  enum likeness likeness = compare_with_present (file, &status);
  if (likeness == NOT_COMPARABLE)
    return file->is_one_of_several;
  return likeness == OTHER_INODE
         || is_later (status.st_mtim, recording->finished);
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

/* Settle the COUNT files in GROUP, which have one path.  perf lists the build
   that it finds there at the end, whichever was mapped.  */
static void
settle_path (const struct mapped_files *files,
             const struct recording *recording, struct mapped_file **group,
             size_t count)
{
  bool several = false;
  for (size_t i = 1; i < count; i++)
    several |= are_other_inodes (&group[i - 1]->identity, &group[i]->identity);
  const struct mapped_file *listed
      = files->listed.count
            ? bsearch (*group, files->listed.items, files->listed.count,
                       sizeof *listed, compare_paths)
            : NULL;
  for (size_t i = 0; i < count; i++)
    {
      group[i]->is_one_of_several = several;
      if (listed && !several && !group[i]->identity.build_id_size
          && !was_replaced_meanwhile (group[i], recording))
        set_build_id (&group[i]->identity, listed->identity.build_id,
                      listed->identity.build_id_size);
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
          settle_path (files, recording, all + first, i + 1 - first);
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

bool
is_backed_by_file (const struct mapped_file *file)
{
  static const char *const anonymous[]
      = { "//", "/dev/zero", "/anon_hugepage", "/memfd:", "/SYSV" };
  for (size_t i = 0; i < ARRAY_SIZE (anonymous); i++)
    if (strncmp (file->path, anonymous[i], strlen (anonymous[i])) == 0)
      return false;
  return file->path[0] == '/'
         || strncmp (file->path, "[vdso", strlen ("[vdso")) == 0;
}
