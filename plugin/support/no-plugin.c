/* What the loader and the plugin do when no plugin fits the compiler.

   That compiler may be any version of GCC, so this file keeps to what they
   all have.  inform is not among it: its location grew wider in GCC 15.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "support/no-plugin.h"

#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "support/probe.h"
#include "support/gcc-interface.h"
#include "support/own-command.h"

static bool
has_argument_p (const struct plugin_name_args *plugin, const char *key)
{
  for (int i = 0; i < plugin->argc; i++)
    if (strcmp (plugin->argv[i].key, key) == 0 && !plugin->argv[i].value)
      return true;
  return false;
}

/* Whether WORD of the compiler's command line shows that a note would be
   amiss.  OUTPUT tells that it follows -o.  */
static bool
silencing_word_p (const char *word, bool output)
{
  /* Makefiles try their flags on /dev/null.  */
  if (*word != '-')
    return build_probe_p (word)
           || (!output && strcmp (word, "/dev/null") == 0);

  /* Two that generate no code, and the later steps of an LTO link.  */
  return strcmp (word, "-E") == 0 || strcmp (word, "-fsyntax-only") == 0
         || strcmp (word, "-fltrans") == 0;
}

int
no_plugin_fits (const struct plugin_name_args *plugin, const char *cure,
                const char *format, ...)
{
  /* A package's way out must work even now.  */
  if (has_argument_p (plugin, "disable"))
    return 0;

  char problem[2 * PATH_MAX];
  va_list args;
  va_start (args, format);
  vsnprintf (problem, sizeof problem, format, args);
  va_end (args);

  if (!has_argument_p (plugin, "optional"))
    {
      gcc_error ("%s; %s", problem, cure);
      return 1;
    }
  /* Without a command line to go by, this may be a probe.  */
  if (!command_has_word_p (silencing_word_p, true))
    fprintf (stderr, "%s: note: %s; compiling without it\n",
             program_invocation_short_name, problem);
  return 0;
}
