/* A plugin that switches off the passes named by its arguments.  -fdisable-
   cannot name those of another plugin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gcc-plugin.h"
#include "tree-pass.h"

int plugin_is_GPL_compatible;

static void
override_gate (void *gate, void *data)
{
  const plugin_name_args *plugin = static_cast<plugin_name_args *> (data);
  for (int i = 0; i < plugin->argc; i++)
    if (strcmp (current_pass->name, plugin->argv[i].key) == 0)
      *static_cast<bool *> (gate) = false;
}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  register_callback (plugin->base_name, PLUGIN_OVERRIDE_GATE, override_gate,
                     plugin);
  return 0;
}
