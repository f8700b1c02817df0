/* Where the passes run in GCC's pipeline.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PASSES_H
#define FPENFORCE_PASSES_H

#include "rtl/gcc-headers.h"

void register_passes (const char *plugin_name);

/* The pass that some copy of this plugin has registered, or null.  */
opt_pass *registered_pass ();

#endif
