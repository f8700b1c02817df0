/* Visit the binaries of a package, with the debug files that go with them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/package.h"

#include <elfutils/libdwelf.h>
#include <string.h>
#include <sys/stat.h>

#include "elf/debug.h"
#include "input/debug-packages.h"
#include "input/members.h"
#include "input/unpack.h"
#include "support/scratch.h"

enum
{
  LONGEST_ID = 32
};

struct debug_file
{
  uint8_t id[LONGEST_ID];
  size_t id_size;
  const char *bytes;
  size_t size;
};

struct package
{
  struct scan *scan;
  const char *path;
  /* Those beside it are unpacked only once a debug file is missed, the
     nearest kin first.  */
  enum kinship next_to_unpack;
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
      Elf *elf = file->problem ? NULL : unpacked_open (unpacked, file);
      const void *id;
      ssize_t size = elf_kind (elf) == ELF_K_ELF
                         ? dwelf_elf_gnu_build_id (elf, &id)
                         : 0;
      if (size > 0 && size <= LONGEST_ID
          && (takes_binaries || debug_is_separate_file (elf)))
        {
          struct debug_file *kept = PUSH (package->debug_files);
          *kept = (struct debug_file){ .id_size = (size_t)size,
                                       .bytes = unpacked->bytes + file->offset,
                                       .size = file->size };
          memcpy (kept->id, id, kept->id_size);
        }
      elf_end (elf);
    }
}

static void
look_beside (struct package *package)
{
  path_list paths
      = debug_packages_of (package->path, package->next_to_unpack--);
  for (size_t i = 0; i < paths.count; i++)
    {
      struct stat status;
      if (stat (paths.items[i], &status) != 0 || !S_ISREG (status.st_mode))
        continue;
      struct unpacked *unpacked = PUSH (package->beside);
      *unpacked = unpack_or_refuse (package->scan, paths.items[i]);
      add_debug_files (package, unpacked, true);
    }
  path_list_release (&paths);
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
  const struct debug_file *file;
  while (!(file = find_debug_file (package, id, size))
         && package->next_to_unpack != UNRELATED)
    look_beside (package);
  return file ? scratch_copy (file->bytes, file->size) : -1;
}

static void
visit_file (struct scan *scan, struct source source,
            const struct unpacked *unpacked, const struct unpacked_file *file)
{
  source.path = file->path;
  if (file->problem)
    {
      source_refuse (scan, source, LOAD_DAMAGED, file->problem);
      return;
    }
  Elf *elf = unpacked_open (unpacked, file);
  members_visit (scan, source, -1, elf);
  elf_end (elf);
}

void
package_scan (struct scan *scan, const char *path)
{
  struct package package
      = { .scan = scan, .path = path, .next_to_unpack = OWN };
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
  free (package.beside.items);
  free (package.debug_files.items);
}
