/* The plugin's part of the compiler's command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_COMMAND_LINE_H
#define FPENFORCE_COMMAND_LINE_H

#include "rtl/gcc-headers.h"

/* Take PLUGIN's arguments; give an error and return false if any is bad.  */
bool read_arguments (const plugin_name_args *plugin);

/* Whether this run stops before it generates code or LTO bytecode.  */
bool front_end_only_p ();

/* Keep PLUGIN's options out of DW_AT_producer and the like.  */
void hide_own_options (const plugin_name_args *plugin);

#endif
