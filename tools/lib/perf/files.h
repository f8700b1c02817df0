/* The files that a recording mentions, and where each is now.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_FILES_H
#define FPENFORCE_PERF_FILES_H

#include "perf/recording.h"

enum
{
  MAX_BUILD_ID = 20
};

/* What tells two files at one path apart.  The kernel records the build ID
   or the inode.  Unknown parts are zero.  */
struct identity
{
  uint8_t build_id[MAX_BUILD_ID];
  uint32_t build_id_size;
  uint64_t device, inode, generation;
};

/* A build ID in hexadecimal.  */
struct spelled_id
{
  char text[2 * MAX_BUILD_ID + 1];
};

struct spelled_id spell_build_id (const struct identity *identity);
/* BYTES has room for the longest.  */
void set_build_id (struct identity *identity, const uint8_t *bytes,
                   size_t size);

struct mapped_file
{
  char *path; /* As recorded.  It may be [vdso], //anon or the like.  */
  struct identity identity;
  bool is_one_of_several; /* Another inode was mapped under its path.  */
  size_t index;           /* In the list of all.  */
  struct image *image;    /* See images.h.  */
};

struct mapped_files
{
  VECTOR (struct mapped_file *) all;
  void *tree;
  VECTOR (struct mapped_file) listed; /* perf's own list of build IDs.  */
};

struct mapped_file *files_enter (struct mapped_files *files, const char *path,
                                 const struct identity *identity);
/* Note an entry of perf's list of build IDs.  */
void files_note_build_id (struct mapped_files *files, const char *source,
                          const struct perf_record *item);
/* Once all is noted, give the listed build IDs to their files.  */
void files_settle (struct mapped_files *files,
                   const struct recording *recording);
void files_release (struct mapped_files *files);

/* Is the file at the path of FILE another than the one that was mapped, as
   far as its inode and its age tell?  */
bool was_replaced (const struct mapped_file *file,
                   const struct recording *recording);

/* Not code from a JIT compiler, say.  */
bool is_backed_by_file (const struct mapped_file *file);

#endif
