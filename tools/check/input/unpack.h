/* Take the binaries out of a package.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_UNPACK_H
#define FPENFORCE_INPUT_UNPACK_H

/* They all go into one temporary file without a name, so no path that an
   archive holds is ever opened or made.  */

#include "input/source.h"

struct unpacked_file
{
  char *path; /* In the package.  */
  uint64_t offset, size;
  char *problem;   /* Why not all of it could be read, or null.  */
  bool is_damaged; /* Or else it was not opened at all.  */
};

struct unpacked
{
  VECTOR (struct unpacked_file) files; /* Those that may hold code.  */
  size_t others;                       /* How many more it holds.  */
  char *problem; /* Why not all could be read, or null.  */
  struct slice bytes;
};

/* Unpack the package at PATH, by the limit and the rules in SCAN.  */
struct unpacked unpack (const struct scan *scan, const char *path);
void unpacked_release (struct unpacked *unpacked);

static inline struct slice
unpacked_contents (const struct unpacked *unpacked,
                   const struct unpacked_file *file)
{
  return (struct slice){ unpacked->bytes.start + file->offset, file->size };
}

#endif
