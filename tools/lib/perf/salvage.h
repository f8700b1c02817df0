/* Make a sound recording of what perf wrote before it failed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_SALVAGE_H
#define FPENFORCE_PERF_SALVAGE_H

#include <stdbool.h>

enum salvage
{
  SALVAGE_NEEDLESS, /* perf finished it; or it cannot be looked at.  */
  SALVAGE_DONE,
  SALVAGE_NOTHING /* It is unfinished, and has no sample.  */
};

/* Cut PATH after its last whole record, and complete its header.  This takes
   no room on the disk.  A pipe does not tell whether it was finished, so it is
   looked at only if PERF_FAILED.  */
enum salvage recording_salvage (const char *path, bool perf_failed);

#endif
