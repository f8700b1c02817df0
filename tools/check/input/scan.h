/* From paths to the binaries in them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_SCAN_H
#define FPENFORCE_INPUT_SCAN_H

#include "input/source.h"

/* Visit each binary at or under PATH, once however many names it has.
   Packages are only listed, in SCAN.  */
void scan_path (struct scan *scan, const char *path);
void scan_release (struct scan *scan);

#endif
