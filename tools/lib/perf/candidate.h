/* Decide whether a file here is one that was recorded.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_CANDIDATE_H
#define FPENFORCE_PERF_CANDIDATE_H

#include <libelf.h>

#include "perf/evidence.h"
#include "perf/profile.h"

extern const char image_changed[];

/* A file that may be the one we look for.  */
struct candidate
{
  const char *problem; /* If this is set, the rest is not.  */
  Elf *elf;
  struct identity identity; /* Its build ID, or else its inode.  */
  enum likeness likeness;
};

/* Open PATH, which may be FILE.  The caller ends its ELF.  */
struct candidate candidate_open (const struct profile *profile,
                                 const struct mapped_file *file,
                                 const char *path);

/* Null if there is evidence that CANDIDATE is FILE; or else why not, such as
   image_changed.  */
const char *candidate_objection (const struct profile *profile,
                                 struct mapped_file *file,
                                 const struct candidate *candidate);

/* The build ID that FILE is known to have had.  It may be empty.  */
const struct identity *known_build (const struct profile *profile,
                                    struct mapped_file *file);

/* Only its build ID is set.  */
struct identity identity_of_elf (Elf *elf);

#endif
