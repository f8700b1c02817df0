/* Decide whether a file here is one that was recorded.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/candidate.h"

#include <elfutils/libdwelf.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

const char image_changed[] = "changed since it was profiled, or the process "
                             "had another file there (see --symfs)";
static const char unproved[]
    = "has no build ID in the recording, and may be another file here";

struct identity
identity_of_elf (Elf *elf)
{
  struct identity identity = { 0 };
  const void *id;
  ssize_t size = dwelf_elf_gnu_build_id (elf, &id);
  if (size > 0)
    set_build_id (&identity, id, (size_t)size);
  return identity;
}

struct candidate
candidate_open (const struct profile *profile, const struct mapped_file *file,
                const char *path)
{
  struct stat status;
  if (stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return (struct candidate){ .problem = "not a regular file" };
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return (struct candidate){ .problem = strerror (errno) };
  struct candidate candidate
      = { .elf = elf_begin (fd, ELF_C_READ_MMAP, NULL),
          .likeness = compare_with_mapped (fd, file, &profile->files,
                                           profile->recording) };
  /* There may be more binaries than a process can keep open.  */
  elf_cntl (candidate.elf, ELF_C_FDREAD);
  close (fd);
  if (elf_kind (candidate.elf) != ELF_K_ELF)
    {
      elf_end (candidate.elf);
      return (struct candidate){ .problem = "not an ELF file" };
    }
  candidate.identity = identity_of_elf (candidate.elf);
  if (!candidate.identity.build_id_size)
    candidate.identity
        = (struct identity){ .device = status.st_dev, .inode = status.st_ino };
  return candidate;
}

/* perf makes its list at the end, from what it then finds at each path.  For a
   process in a container that may be our file, and not the one that ran.  */
static bool
is_list_in_doubt (const struct profile *profile,
                  const struct mapped_file *file)
{
  if (file->shares_path || file->backing != BACKED_BY_FILE)
    return file->shares_path;
  struct candidate ours = candidate_open (profile, file, file->path);
  elf_end (ours.elf);
  return same_build_id (&ours.identity, &file->listed)
         && (ours.likeness == OTHER_OLD_FILE
             || ours.likeness == WRITTEN_MEANWHILE);
}

const struct identity *
known_build (const struct profile *profile, struct mapped_file *file)
{
  if (!file->is_list_weighed && !file->identity.build_id_size
      && file->listed.build_id_size && !is_list_in_doubt (profile, file))
    set_build_id (&file->identity, file->listed.build_id,
                  file->listed.build_id_size);
  file->is_list_weighed = true;
  return &file->identity;
}

const char *
candidate_objection (const struct profile *profile, struct mapped_file *file,
                     const struct candidate *candidate)
{
  const struct identity *build = known_build (profile, file);
  if (candidate->problem)
    return candidate->problem;
  if (build->build_id_size)
    return same_build_id (build, &candidate->identity) ? NULL : image_changed;
  return candidate->likeness == SAME_FILE        ? NULL
         : candidate->likeness == NOT_COMPARABLE ? unproved
                                                 : image_changed;
}
