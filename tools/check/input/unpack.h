/* Take the binaries out of a .deb, an .rpm or a tar file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_UNPACK_H
#define FPENFORCE_INPUT_UNPACK_H

/* They all go into one temporary file without a name, so no path that an
   archive holds is ever opened or made.  */

#include "input/source.h"

#define DEB_MAGIC "!<arch>\ndebian-binary"

struct unpacked_file
{
  char *path; /* In the package.  */
  uint64_t offset, size;
  /* If it is a package itself, why not all of it could be read; or null.  */
  char *problem;
};

struct unpacked
{
  VECTOR (struct unpacked_file) files; /* ELF files and static libraries.  */
  size_t others;                       /* How many more it holds.  */
  char *problem; /* Why not all could be read, or null.  */
  char *bytes;   /* Of the temporary file.  */
  uint64_t size;
};

/* Is the file FD, at PATH, a package or a compressed binary?  A damaged
   package is one too.  */
bool unpack_recognises (int fd, const char *path);

/* The length of the ending of NAME that says it is a package, or 0.  */
size_t unpack_ending (const char *name);

/* Unpack the package at PATH, by the limit and the rules in SCAN.  */
struct unpacked unpack (const struct scan *scan, const char *path);
void unpacked_release (struct unpacked *unpacked);

/* The caller ends it.  It is null if its ELF header is damaged.  */
Elf *unpacked_open (const struct unpacked *unpacked,
                    const struct unpacked_file *file);

#endif
