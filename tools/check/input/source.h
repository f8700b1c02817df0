/* Where a file was met, and what is done with it: a visit or a refusal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_SOURCE_H
#define FPENFORCE_INPUT_SOURCE_H

#include "elf/load.h"
#include "input/kind.h"
#include "support/path.h"

/* How a file came to be looked at, which decides what a refusal means.  */
enum provenance
{
  NAMED, /* By the user: it must be checked.  */
  FOUND  /* In a folder, an archive or a package: others are expected.  */
};

struct source
{
  const char *package; /* Null outside one.  */
  const struct debug_source *debug_source;
  const char *path, *member;
  enum provenance provenance;
  int depth; /* How many archives it is in.  */
};

enum
{
  /* Of archives in archives, and of packages in packages.  */
  MOST_DEPTH = 4
};
extern const char too_deep[]; /* The refusal past that.  */

/* Of files and archive members.  */
struct scan_counts
{
  size_t checked, skipped, failed;
  size_t unsupported, debug_files; /* Among the skipped.  */
};

struct scan
{
  void (*visit) (const struct binary *binary, void *context);
  /* For one whose code cannot be read at all, and so has only its names.  */
  void (*visit_unread) (const struct binary *binary, const char *why,
                        void *context);
  void *context;
  const char *debug_dir;
  bool strict;           /* Code for another architecture is an error.  */
  bool allows_damage;    /* In binaries that are found, not named.  */
  bool skips_packages;   /* Those that are found, not named.  */
  uint64_t unpack_limit; /* In bytes, for each package.  */

  struct scan_counts counts;
  path_list packages; /* Those met, for package_scan.  */
};

/* Load and visit FILE, or say what else it is.  */
void source_visit (struct scan *scan, struct source source, struct slice file);
void source_refuse (struct scan *scan, struct source source,
                    enum load_result result, const char *problem);
/* Name a file that may hold code but is not opened, and say WHY.  */
void source_leave_closed (struct scan *scan, struct source source,
                          const char *why);

/* Null unless FILE has a valid ELF header.  The caller ends it.  */
Elf *source_open_elf (struct slice file);

/* PACKAGE:PATH(MEMBER), less what is null.  The caller frees it.  */
char *source_label (const char *package, const char *path, const char *member);

#endif
