/* What the loader and the plugin do when no plugin fits the compiler.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_NO_PLUGIN_H
#define FPENFORCE_NO_PLUGIN_H

struct plugin_name_args;

/* FORMAT tells what is wrong, and CURE what to do about it.  Give an error,
   a note or nothing, as PLUGIN's arguments ask, and return the result for
   plugin_init.  */
__attribute__ ((format (printf, 3, 4))) int
no_plugin_fits (const struct plugin_name_args *plugin, const char *cure,
                const char *format, ...);

#endif
