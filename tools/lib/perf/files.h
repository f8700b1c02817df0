/* The files that a recording mentions, and which build each one was.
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

bool same_build_id (const struct identity *a, const struct identity *b);

enum backing
{
  BACKED_BY_NOTHING, /* Code from a JIT compiler, say.  */
  BACKED_BY_FILE,
  BACKED_BY_KERNEL, /* A vDSO.  */
  BACKED_BY_MEMFD,
  BACKED_BY_HUGE_PAGES,
  BACKED_BY_COPY /* Memory that was mapped over the file's code.  */
};

struct mapped_file
{
  char *path; /* As recorded.  It may be [vdso], //anon or the like.  */
  enum backing backing;
  struct identity identity; /* From its mapping.  */
  /* The build that perf found at PATH when it ended, if that can be this.  */
  struct identity listed;
  bool shares_path;     /* With a file that LISTED may come from.  */
  bool is_list_weighed; /* IDENTITY has the listed ID, if that is sound.  */
  uint64_t first_time;  /* When it was mapped; 0 if before the recording.  */
  size_t index;         /* In the list of all.  */
  struct image *image;  /* See images.h.  */
};

struct mapped_files
{
  VECTOR (struct mapped_file *) all;
  void *tree;
  VECTOR (struct mapped_file) listed; /* perf's own list of build IDs.  */
  struct identity kernel;
  uint64_t first_time, last_time; /* Of those that were noted, but 0.  */
};

struct mapped_file *files_enter (struct mapped_files *files, const char *path,
                                 const struct identity *identity,
                                 uint64_t time);
/* What stands for memory that has taken the place of FILE.  */
struct mapped_file *files_enter_copy (struct mapped_files *files,
                                      const struct mapped_file *file);
void files_note_time (struct mapped_files *files, uint64_t time);
void files_note_kernel (struct mapped_files *files, const char *name,
                        const struct identity *identity);
/* Note an entry of perf's list of build IDs.  */
void files_note_build_id (struct mapped_files *files, const char *source,
                          const struct perf_record *item);
/* Once all is noted, give the listed build IDs to their files.  */
void files_settle (struct mapped_files *files,
                   const struct recording *recording);
void files_release (struct mapped_files *files);

/* Is it, or was it once, the code of a binary?  */
static inline bool
is_backed_by_file (const struct mapped_file *file)
{
  return file->backing != BACKED_BY_NOTHING;
}

#endif
