/* The code that a recording's addresses stand for.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_IMAGES_H
#define FPENFORCE_PERF_IMAGES_H

#include "analysis/unwind.h"
#include "perf/candidate.h"
#include "perf/places.h"

/* One build of a binary.  Copies at several paths share it.  */
struct image
{
  const char *name; /* The path that was recorded.  */
  size_t index;     /* In the list of all.  */
  /* Why it cannot be used, such as image_changed.  If this
     is set, the rest from ELF on is not.  */
  const char *problem;
  struct identity identity; /* Its build ID, or else its inode here.  */
  bool is_offered;
  Elf *elf; /* As it was opened.  */
  struct binary binary;
  function_list functions;
  struct unwind_table *rules;
};

extern const char image_of_no_file[];

struct images
{
  /* The user sets these, and zeroes the rest.  */
  const struct profile *profile;
  const char *debug_dir;
  const struct places *places;

  VECTOR (struct image *) all; /* Those asked for so far.  */
};

/* Find and load the very build that FILE was, at its path or in one of the
   places.  Never null.  */
struct image *image_of (struct images *images, struct mapped_file *file);
/* Use the file of BINARY, which was found in another way, for each mapped file
   of which it is the build, and which has no image yet.  */
void images_offer (struct images *images, const struct binary *binary);
void images_release (struct images *images);

/* What to call IMAGE, so that two builds differ.  The caller frees it.  */
char *image_label (const struct image *image);

/* An address of a process, as an address of a binary.  Each pointer is null
   if the one before it is, or if the image has a problem.  */
struct location
{
  const struct map *map;
  struct image *image;
  const struct function *function; /* Or a part of one.  */
  uint64_t address;                /* In the binary.  */
};

struct location locate (struct images *images, struct view view,
                        uint64_t address);

#endif
