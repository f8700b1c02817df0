/* A plugin that says what annobin would see when it starts.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "gcc-plugin.h"
#include "context.h"
#include "pass_manager.h"
#include "tree-pass.h"

int plugin_is_GPL_compatible;

static void
ignore_event (void *, void *)
{
}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  gcc::pass_manager *passes = g->get_passes ();
  for (int id = 0; id < passes->passes_by_id_size; id++)
    {
      opt_pass *pass = passes->get_pass_for_id (id);
      if (pass && strcmp (pass->name, "fpenforce_verify") == 0)
        puts ("fpenforce started");
    }
  if (plugins_active_p ())
    puts ("events active");
  if (plugin->argc > 0)
    register_callback (plugin->base_name, PLUGIN_FINISH, ignore_event,
                       nullptr);
  return 0;
}
