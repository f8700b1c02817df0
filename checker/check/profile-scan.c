/* Find the files in which a recording has samples.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check/profile.h"

/* perf gives code that is in no file a name like [vdso] or //anon.  */
void
profile_scan (struct scan *scan, const struct profile *profile)
{
  for (size_t i = 0; i < profile->files.count; i++)
    {
      const struct sampled_file *file = &profile->files.items[i];
      if (file->samples && !file->claimed && file->path[0] == '/'
          && file->path[1] != '/')
        scan_file (scan, file->path, PROFILED);
    }
}
