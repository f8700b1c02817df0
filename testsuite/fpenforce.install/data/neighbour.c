/* A stand-in for annobin, which gives up if another plugin has callbacks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdbool.h>
#include <stdio.h>

int plugin_is_GPL_compatible;

/* GCC's plugins_active_p (void).  */
bool plugins_active_p (void) __asm__("_Z16plugins_active_pv");

int
plugin_init (void *plugin, void *version)
{
  (void)plugin;
  (void)version;
  fprintf (stderr, "neighbour is %s\n", plugins_active_p () ? "off" : "on");
  return 0;
}
