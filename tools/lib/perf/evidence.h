/* Evidence, other than a build ID, that a file here is one that was recorded.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_EVIDENCE_H
#define FPENFORCE_PERF_EVIDENCE_H

#include "perf/files.h"

enum likeness
{
  SAME_FILE,
  WRITTEN_MEANWHILE, /* The same inode, changed before perf ended.  */
  WRITTEN_SINCE,     /* The same inode, changed at some other time.  */
  OTHER_OLD_FILE,    /* Another inode, which was there when perf ended.  */
  OTHER_NEW_FILE,
  NOT_COMPARABLE /* No inode was recorded, or it was on another machine.  */
};

/* How the open file FD compares with FILE, one of FILES.  */
enum likeness compare_with_mapped (int fd, const struct mapped_file *file,
                                   const struct mapped_files *files,
                                   const struct recording *recording);

bool is_from_this_kernel (const struct mapped_files *files,
                          const struct recording *recording);

#endif
