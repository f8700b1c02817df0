/* Where the binaries of a recording may be, besides at their paths.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/places.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "support/message.h"

void
places_set_symfs (struct places *places, const char *path)
{
  struct stat status;
  int error = stat (path, &status) != 0  ? errno
              : S_ISDIR (status.st_mode) ? 0
                                         : ENOTDIR;
  if (error)
    fatal ("--symfs=%s: %s", path, strerror (error));
  places->symfs = path;
}
