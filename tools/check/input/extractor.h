/* Go through the files of an archive, or read a compressed file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_EXTRACTOR_H
#define FPENFORCE_INPUT_EXTRACTOR_H

#include <archive.h>
#include <zstd.h>

#include "input/rpm.h"

struct extractor
{
  bool is_single; /* One file, without a name.  */
  bool is_plain;  /* And that is neither compressed nor in a package.  */
  char *problem;  /* Why reading has stopped, or null.  */

  /* The current file.  */
  char *name;
  uint64_t size; /* As far as the archive says.  */
  bool is_regular;
  const char *obstacle; /* Why this one alone cannot be read, or null.  */
  struct slice block;   /* What was last read of it.  */

  /* The rest is extractor.c's own.  */
  struct archive *archive;
  struct slice input;
  enum kind kind;
  ZSTD_DCtx *zstd;
  bool is_in_frame;
  bool is_numbered; /* The payload refers to RPM_FILES.  */
  rpm_file_list rpm_files;
  uint64_t unread; /* Of a file that only an RPM's header bounds.  */
  char *buffer, *zstd_buffer;
};

struct extractor *extractor_open (struct slice file);
void extractor_close (struct extractor *extractor);

/* Go on to the next file, and read its first block.  Return false at the end,
   or if there is a problem.  */
bool extractor_next (struct extractor *extractor);
/* Read the next block.  Likewise.  */
bool extractor_read (struct extractor *extractor);

#endif
