/* The plugin's entry point.

   Every reference to GCC is weak (see Makefile.am), so that any compiler can
   load this file and be told that it is the wrong one.  Until that check has
   passed, use nothing of GCC's but libiberty, which all versions have.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl/gcc-headers.h"
#include "plugin-version.h"

#include <dlfcn.h>

#include "rtl/c-parts.h"
#include "command-line.h"
#include "passes.h"

int plugin_is_GPL_compatible;

/* The layout of GCC's options can change even between two releases of one
   major version, so only the paths may differ.  */
static bool
same_compiler_p (const plugin_gcc_version *a, const plugin_gcc_version *b)
{
  return strcmp (a->basever, b->basever) == 0
         && strcmp (a->datestamp, b->datestamp) == 0
         && strcmp (a->devphase, b->devphase) == 0
         && strcmp (a->revision, b->revision) == 0
         && same_configuration_p (a->configuration_arguments,
                                  b->configuration_arguments);
}

static char *
describe_compiler (const plugin_gcc_version *version)
{
  char *target = configured_target (version->configuration_arguments);
  char *text = concat ("GCC ", version->basever, " (", version->datestamp,
                       ") for ", target, nullptr);
  free (target);
  return text;
}

/* Return what plugin_init should when RUNNING is the wrong compiler.  */
static int
refuse_compiler (const plugin_name_args *plugin,
                 const plugin_gcc_version *running)
{
  char *wanted = describe_compiler (&gcc_version);
  char *found = describe_compiler (running);
  int status = no_plugin_fits (
      plugin, "rebuild it with './configure TARGET_GCC=COMPILER && make'",
      "'%s' was built for %s, but this is %s%s", plugin->full_name, wanted,
      strcmp (wanted, found) == 0 ? "another build of " : "", found);
  free (found);
  free (wanted);
  return status;
}

/* If a copy of this plugin in another file has started already, return its
   entry point: it takes our arguments, and each function is seen once.  */
static plugin_init_func
earlier_copy ()
{
  opt_pass *pass = registered_pass ();
  Dl_info theirs, ours;
  if (!pass || !dladdr (pass->name, &theirs) || !dladdr (&gcc_version, &ours)
      || theirs.dli_fbase == ours.dli_fbase)
    return nullptr;

  void *copy = dlopen (theirs.dli_fname, RTLD_NOW | RTLD_NOLOAD);
  return copy ? (plugin_init_func)dlsym (copy, "plugin_init") : nullptr;
}

static bool
open_report ()
{
  if (!arguments.report || report_open (arguments.report))
    return true;
  error ("fpenforce: cannot open the report %qs: %s", arguments.report,
         xstrerror (errno));
  return false;
}

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *version)
{
  if (!same_compiler_p (&gcc_version, version))
    return refuse_compiler (plugin, version);
  if (plugin_init_func earlier = earlier_copy ())
    return earlier (plugin, version);
  if (!read_arguments (plugin))
    return 1;

  static plugin_info info = { FPENFORCE_VERSION, describe_arguments () };
  register_callback (plugin->base_name, PLUGIN_INFO, nullptr, &info);
  if (!registered_pass ())
    register_passes (plugin->base_name);

  /* These two promise the very bytes that GCC alone would write.  */
  if (arguments.warn || arguments.disable)
    hide_own_options (plugin);
  if (arguments.disable || front_end_only_p ())
    return 0;
  return open_report () ? 0 : 1;
}
