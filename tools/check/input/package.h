/* Visit the binaries of a package, with the debug files that go with them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_PACKAGE_H
#define FPENFORCE_INPUT_PACKAGE_H

#include "input/debug-packages.h"
#include "input/source.h"

void package_scan (struct scan *scan, const char *path,
                   const struct debug_index *index);

#endif
