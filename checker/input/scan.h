/* From paths to the binaries in them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SCAN_H
#define FPENFORCE_SCAN_H

#include "elf/load.h"

/* How a file came to be looked at, which decides what a refusal means.  */
enum provenance
{
  NAMED,   /* By the user: it must be checked.  */
  FOUND,   /* In a folder or an archive: other kinds of file are expected.  */
  PROFILED /* In a profile: it may be gone, which is worth a note.  */
};

struct scan
{
  void (*visit) (const struct binary *binary, void *context);
  void *context;
  const char *debug_dir;

  size_t checked, skipped, failed; /* Files and archive members.  */
  void *seen;                      /* A tsearch tree of files visited.  */
};

/* Visit each binary at or under PATH, once however many names it has.  */
void scan_path (struct scan *scan, const char *path);
void scan_release (struct scan *scan);

/* The same for the regular file PATH.  */
void scan_file (struct scan *scan, const char *path,
                enum provenance provenance);

/* PATH, or PATH(MEMBER) as linkers write it.  The caller frees it.  */
char *binary_label (const char *path, const char *member);

#endif
