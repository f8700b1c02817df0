/* Hand -fplugin=fpenforce.so over to the plugin for the running compiler.

   GCC gives a plugin name with a dot straight to dlopen, which searches the
   same folders for every compiler, while a plugin fits only one.  So this
   file takes the plugin's name in such a folder.  For a compiler whose plugin
   folder is PREFIX/TARGET/VERSION/plugin, it starts the first of

     FOLDER-OF-THE-LOADER/gcc/TARGET/VERSION/plugin/fpenforce.so
     PREFIX/TARGET/VERSION/plugin/fpenforce.so

   The first is for installs that may not write to the compiler's folder.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <libgen.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/gcc-interface.h"
#include "support/no-plugin.h"
#include "support/own-command.h"

int plugin_is_GPL_compatible;
plugin_init_function plugin_init;

/* Unlike an exported name, this cannot stand for another plugin's.  */
static char plugin_path[PATH_MAX];

/* Clang takes -fplugin too, but would never call plugin_init.  */
__attribute__ ((constructor)) static void
warn_unless_gcc (void)
{
  if (!default_plugin_dir_name)
    fprintf (stderr, "%s: warning: fpenforce works only in GCC\n",
             program_invocation_short_name);
}

static bool
plugin_folder_option_p (const char *word, bool output)
{
  return !output && strncmp (word, "-iplugindir", strlen ("-iplugindir")) == 0;
}

/* The compiler's plugin folder, or the bare name "plugin" if it has none.  The
   driver does not tell it to every compiler, Ada's for one, and
   default_plugin_dir_name would then be fatal.  */
static const char *
plugin_folder (void)
{
  if (command_has_word_p (plugin_folder_option_p, false))
    return default_plugin_dir_name ();

  static char folder[PATH_MAX];
  /* NOLINTNEXTLINE(cert-env33-c): the shell quotes the driver's name.  */
  FILE *driver = popen ("\"$COLLECT_GCC\" -print-file-name=plugin 2>&-", "re");
  bool told = driver && fgets (folder, sizeof folder, driver);
  if (driver)
    pclose (driver);
  folder[strcspn (folder, "\n")] = '\0';
  return told ? folder : "plugin";
}

/* The "/TARGET/VERSION/plugin" that ends FOLDER.  */
static const char *
compiler_part (const char *folder)
{
  const char *part = folder + strlen (folder);
  for (int slashes = 0; slashes < 3 && part > folder;)
    slashes += *--part == '/';
  return part;
}

/* Whether the folder whose name is A, B and C joined holds a plugin.  */
static bool
try_folder (const char *a, const char *b, const char *c)
{
  size_t length = snprintf (plugin_path, sizeof plugin_path,
                            "%s%s%s/fpenforce.so", a, b, c);
  return length < sizeof plugin_path && access (plugin_path, F_OK) == 0;
}

/* Set plugin_path for the compiler with the plugin folder NAME, or return
   false.  */
static bool
find_plugin (const char *name)
{
  /* The bare name is no folder of the project being compiled.  */
  char folder[PATH_MAX];
  if (strcmp (name, "plugin") == 0 || !realpath (name, folder))
    return false;

  Dl_info self;
  char loader[PATH_MAX];
  if (dladdr (plugin_path, &self) && realpath (self.dli_fname, loader)
      && try_folder (dirname (loader), "/gcc", compiler_part (folder)))
    return true;
  return try_folder (folder, "", "");
}

int
plugin_init (struct plugin_name_args *plugin,
             struct plugin_gcc_version *version)
{
  /* The two files have one name, and are easily mixed up.  */
  if (plugin->full_name == plugin_path)
    return no_plugin_fits (plugin, "install 'plugin/fpenforce.so' there",
                           "'%s' is the fpenforce loader, not the plugin",
                           plugin_path);

  const char *folder = plugin_folder ();
  if (!find_plugin (folder))
    return no_plugin_fits (
        plugin,
        "update the fpenforce package, or build it with './configure "
        "TARGET_GCC=COMPILER && make install', or do without it with "
        "'-fplugin-arg-fpenforce-optional'",
        "fpenforce is not installed for this compiler, GCC %s with the plugin "
        "folder '%s'",
        version->basever, folder);

  void *handle = dlopen (plugin_path, RTLD_NOW);
  plugin_init_function *start = handle ? dlsym (handle, "plugin_init") : NULL;
  if (!start)
    return no_plugin_fits (plugin, "install it again",
                           "cannot load the fpenforce plugin: %s", dlerror ());

  /* So that messages name the file at fault.  */
  plugin->full_name = plugin_path;
  return start (plugin, version);
}
