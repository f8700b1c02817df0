/* Tell by their names which packages hold another's debug files.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_DEBUG_PACKAGES_H
#define FPENFORCE_INPUT_DEBUG_PACKAGES_H

#include "support/path.h"

/* How likely a package is to hold another's debug files.  */
enum kinship
{
  UNRELATED,
  SAME_VERSION,
  OWN
};

/* The paths of those beside the package at PATH.  The caller frees them.  */
path_list debug_packages_of (const char *path, enum kinship wanted);

#endif
