/* Recognising the trial programs of build systems.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PROBE_H
#define FPENFORCE_PROBE_H

#include <stdbool.h>

/* Whether the source file PATH is a probe of autoconf, CMake or Meson.  */
bool build_probe_p (const char *path);

#endif
