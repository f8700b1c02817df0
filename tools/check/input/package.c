/* Visit the binaries of a package, with the debug files that go with them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/package.h"

#include <elfutils/libdwelf.h>
#include <string.h>
#include <sys/stat.h>

#include "elf/debug.h"
#include "input/members.h"
#include "input/unpack.h"
#include "support/bytes.h"
#include "support/scratch.h"

enum
{
  LONGEST_ID = 32
};

struct debug_file
{
  uint8_t id[LONGEST_ID];
  size_t id_size;
  struct slice contents;
};

struct package
{
  struct scan *scan;
  const char *path;
  const struct debug_index *index;
  /* Those beside it are unpacked only once a debug file is missed, the
     best matches first.  */
  VECTOR (const char *) tried;
  VECTOR (struct unpacked) beside;
  VECTOR (struct debug_file) debug_files;
};

static struct unpacked
unpack_or_refuse (struct scan *scan, const char *path)
{
  struct unpacked unpacked = unpack (scan, path);
  if (unpacked.problem)
    source_refuse (scan, (struct source){ .path = path }, LOAD_DAMAGED,
                   unpacked.problem);
  return unpacked;
}

/* A debug package may also hold whole binaries that were not stripped.  */
static void
add_debug_files (struct package *package, const struct unpacked *unpacked,
                 bool takes_binaries)
{
  for (size_t i = 0; i < unpacked->files.count; i++)
    {
      const struct unpacked_file *file = &unpacked->files.items[i];
      struct slice contents = unpacked_contents (unpacked, file);
      Elf *elf = source_open_elf (contents);
      const void *id;
      ssize_t size = elf_kind (elf) == ELF_K_ELF
                         ? dwelf_elf_gnu_build_id (elf, &id)
                         : 0;
      if (size > 0 && size <= LONGEST_ID
          && (takes_binaries || debug_is_separate_file (elf)))
        {
          struct debug_file *kept = PUSH (package->debug_files);
          *kept = (struct debug_file){ .id_size = (size_t)size,
                                       .contents = contents };
          memcpy (kept->id, id, kept->id_size);
        }
      elf_end (elf);
    }
}

/* Does FILTER have the bits that stand for ID?  If it is to ADD, set them.  */
static bool
filter_has (atomic_uchar *filter, const uint8_t *id, size_t size, bool add)
{
  enum
  {
    BITS = 8 * FILTER_SIZE
  };
  bool has = true;
  for (size_t at = 0; at + 2 <= MIN (size, 8); at += 2)
    {
      uint64_t bit = read_unsigned (id + at, 2) % BITS;
      has &= filter[bit / 8] >> bit % 8 & 1;
      if (add)
        filter[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
  return has;
}

static bool
is_tried (const struct package *package, const char *path)
{
  for (size_t i = 0; i < package->tried.count; i++)
    if (strcmp (package->tried.items[i], path) == 0)
      return true;
  return strcmp (package->path, path) == 0;
}

/* Unpack CANDIDATE, unless it is known to lack the debug file with ID.  Return
   whether it was.  */
static bool
look_into (struct package *package, const struct debug_package *candidate,
           const void *id, size_t size)
{
  struct stat status;
  if (candidate->ids->is_known
      && !filter_has (candidate->ids->bits, id, size, false))
    return false;
  const char *path = candidate->path;
  if (is_tried (package, path) || stat (path, &status) != 0
      || !S_ISREG (status.st_mode))
    return false;
  *PUSH (package->tried) = path;

  size_t first = package->debug_files.count;
  struct unpacked *unpacked = PUSH (package->beside);
  *unpacked = unpack_or_refuse (package->scan, path);
  add_debug_files (package, unpacked, true);
  for (size_t i = first; i < package->debug_files.count; i++)
    filter_has (candidate->ids->bits, package->debug_files.items[i].id,
                package->debug_files.items[i].id_size, true);
  /* Every package that may need a damaged one is to hear of it.  */
  candidate->ids->is_known = !unpacked->problem;
  return true;
}

static const struct debug_file *
find_debug_file (const struct package *package, const void *id, size_t size)
{
  for (size_t i = 0; i < package->debug_files.count; i++)
    {
      const struct debug_file *file = &package->debug_files.items[i];
      if (file->id_size == size && memcmp (file->id, id, size) == 0)
        return file;
    }
  return NULL;
}

static int
open_debug_file (void *context, const void *id, size_t size)
{
  struct package *package = context;
  const struct debug_file *file = find_debug_file (package, id, size);
  for (enum name_match match = SAME_NAME; !file && match != NO_MATCH; match--)
    {
      debug_package_list found
          = debug_index_find (package->index, package->path, match);
      for (size_t i = 0; !file && i < found.count; i++)
        if (look_into (package, &found.items[i], id, size))
          file = find_debug_file (package, id, size);
      free (found.items);
    }
  return file ? scratch_copy (file->contents.start, file->contents.size) : -1;
}

static void
visit_file (struct scan *scan, struct source source,
            const struct unpacked *unpacked, const struct unpacked_file *file)
{
  source.path = file->path;
  if (file->is_damaged)
    source_refuse (scan, source, LOAD_DAMAGED, file->problem);
  else if (file->problem)
    source_leave_closed (scan, source, file->problem);
  else
    members_visit (scan, source, unpacked_contents (unpacked, file));
}

void
package_scan (struct scan *scan, const char *path,
              const struct debug_index *index)
{
  struct package package = { .scan = scan, .path = path, .index = index };
  const struct debug_source debug_source = { open_debug_file, &package };
  struct unpacked own = unpack_or_refuse (scan, path);
  scan->counts.skipped += own.others;
  add_debug_files (&package, &own, false);
  struct source source = { .package = path,
                           .debug_source = &debug_source,
                           .provenance = FOUND };
  for (size_t i = 0; i < own.files.count; i++)
    visit_file (scan, source, &own, &own.files.items[i]);

  unpacked_release (&own);
  for (size_t i = 0; i < package.beside.count; i++)
    unpacked_release (&package.beside.items[i]);
  free (package.tried.items);
  free (package.beside.items);
  free (package.debug_files.items);
}
