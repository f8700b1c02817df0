/* From paths to the binaries in them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_SCAN_H
#define FPENFORCE_INPUT_SCAN_H

#include "input/source.h"

/* Visit each binary at or under the COUNT PATHS, once however many names it
   has.  Packages are only listed, in SCAN.  */
void scan_paths (struct scan *scan, char *const *paths, size_t count);

#endif
