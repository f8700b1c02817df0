/* The plugin's arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "support/arguments.h"

#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/allocate.h"

struct arguments arguments;

const struct argument_spec argument_specs[] = {
  { "warn", NULL, "change nothing; warn for each violating function",
    &arguments.warn },
  { "error", NULL, "make the plugin's warnings errors", &arguments.error },
  { "exclude", "GLOB[,GLOB...]", "leave matching functions alone", NULL },
  { "report", "FILE", "append one JSON line per function to FILE", NULL },
  { "quiet", NULL, "give no warnings", &arguments.quiet },
  { "verbose", NULL, "give a note for each function repaired or exempt",
    &arguments.verbose },
  { "disable", NULL, "do nothing", &arguments.disable },
  { "optional", NULL, "go on without the plugin if it does not fit this GCC",
    &arguments.optional },
  { "small-leaves", "N", "leave leaves of at most N instructions alone",
    NULL },
  { "bridge", NULL, "call the C library's frameless routines through a frame",
    &arguments.bridge },
  { "bridge", "GLOB[,GLOB...]", "the same, and for matching callees too",
    NULL },
  { NULL, NULL, NULL, NULL },
};

/* Add the patterns in TEXT to GLOBS; return whether there were any.  If there
   is a flag for it, "*" sets *ALL instead.  */
static bool
add_globs (struct globs *globs, const char *text, bool *all)
{
  size_t length = 0;
  for (; *(text += strspn (text, ", ")); text += length)
    {
      length = strcspn (text, ",");
      if (all && strspn (text, "*") == length)
        *all = true;
      else
        {
          globs->list
              = xrealloc (globs->list, (globs->count + 1) * sizeof (char *));
          globs->list[globs->count++] = xmemdup (text, length, length + 1);
        }
    }
  return length > 0;
}

static bool
read_number (const char *text, unsigned *number)
{
  unsigned long long value = strtoull (text, NULL, 10);
  if (text[strspn (text, "0123456789")] || value > UINT_MAX)
    return false;
  *number = value;
  return true;
}

enum argument_result
accept_argument (const char *key, const char *value)
{
  /* A key may have two forms: without a value, and then with one.  */
  const struct argument_spec *spec = NULL;
  for (const struct argument_spec *form = argument_specs; form->key; form++)
    if (strcmp (form->key, key) == 0 && (!spec || value))
      spec = form;
  if (!spec)
    return ARGUMENT_UNKNOWN;

  if (spec->flag)
    {
      if (value)
        return ARGUMENT_TAKES_NO_VALUE;
      *spec->flag = true;
      return ARGUMENT_ACCEPTED;
    }

  if (!value || !*value)
    return ARGUMENT_NEEDS_VALUE;
  if (strcmp (key, "small-leaves") == 0)
    return read_number (value, &arguments.small_leaves)
               ? ARGUMENT_ACCEPTED
               : ARGUMENT_NEEDS_NUMBER;

  bool good = true;
  if (strcmp (key, "report") == 0)
    arguments.report = value;
  else if (strcmp (key, "exclude") == 0)
    good = add_globs (&arguments.excluded, value, NULL);
  else
    good = arguments.bridge
        = add_globs (&arguments.bridged, value, &arguments.bridge_all);
  return good ? ARGUMENT_ACCEPTED : ARGUMENT_NEEDS_VALUE;
}

bool
globs_match_p (const struct globs *globs, const char *name)
{
  for (size_t i = 0; name && i < globs->count; i++)
    if (fnmatch (globs->list[i], name, 0) == 0)
      return true;
  return false;
}

static int
print_synopsis (FILE *out, const struct argument_spec *spec)
{
  if (spec->value_name)
    return fprintf (out, "%s=%s", spec->key, spec->value_name);
  return fprintf (out, "%s", spec->key);
}

char *
list_arguments (void)
{
  struct text text;
  FILE *out = text_open (&text);
  for (const struct argument_spec *spec = argument_specs; spec->key; spec++)
    {
      fputs (spec == argument_specs ? "" : ", ", out);
      print_synopsis (out, spec);
    }
  return text_close (&text);
}

char *
describe_arguments (void)
{
  enum
  {
    SYNOPSIS_WIDTH = 24
  };
  struct text text;
  FILE *out = text_open (&text);
  fputs ("fpenforce " FPENFORCE_VERSION
         ": run every function's body inside its own frame",
         out);
  for (const struct argument_spec *spec = argument_specs; spec->key; spec++)
    {
      fputs ("\n    -fplugin-arg-fpenforce-", out);
      int width = print_synopsis (out, spec);
      fprintf (out, "%*s%s", SYNOPSIS_WIDTH - width, "", spec->help);
    }
  return text_close (&text);
}
