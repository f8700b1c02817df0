/* Whether two builds of GCC can share a plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_BUILD_MATCH_H
#define FPENFORCE_BUILD_MATCH_H

#include <stdbool.h>

/* Whether two configure command lines differ only in their paths.  */
bool same_configuration_p (const char *a, const char *b);

/* The target that CONFIGURATION builds for.  The caller frees it.  */
char *configured_target (const char *configuration);

#endif
