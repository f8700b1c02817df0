/* The plugin's part of the compiler's command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "command-line.h"

#include "rtl/c-parts.h"

static const char *
nearest_argument (const char *key)
{
  auto_vec<const char *> keys;
  for (const argument_spec *spec = argument_specs; spec->key; spec++)
    keys.safe_push (spec->key);
  return find_closest_string (key, &keys);
}

static void
reject_argument (const char *plugin, const char *key, argument_result problem)
{
  auto_diagnostic_group group;
  char *option = concat ("-fplugin-arg-", plugin, "-", key, nullptr);
  if (problem == ARGUMENT_NEEDS_VALUE)
    error ("%qs needs a value", option);
  else if (problem == ARGUMENT_NEEDS_NUMBER)
    error ("%qs needs a whole number from 0 to %u", option, UINT_MAX);
  else if (problem == ARGUMENT_TAKES_NO_VALUE)
    error ("%qs takes no value", option);
  else if (const char *nearest = nearest_argument (key))
    error ("unknown argument %qs; did you mean %<-fplugin-arg-%s-%s%>?",
           option, plugin, nearest);
  else
    error ("unknown argument %qs", option);
  free (option);

  char *valid = list_arguments ();
  inform (UNKNOWN_LOCATION, "the valid arguments are: %s", valid);
  free (valid);
}

bool
read_arguments (const plugin_name_args *plugin)
{
  bool good = true;
  for (int i = 0; i < plugin->argc; i++)
    {
      const plugin_argument &arg = plugin->argv[i];
      argument_result result = accept_argument (arg.key, arg.value);
      if (result != ARGUMENT_ACCEPTED)
        {
          reject_argument (plugin->base_name, arg.key, result);
          good = false;
        }
    }
  return good;
}

/* -E is known only by its place here: its flag belongs to the C family, and
   lto1 and f951 do not have it.  */
bool
front_end_only_p ()
{
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].opt_index == OPT_E)
      return true;
  return flag_syntax_only;
}

/* Whether TEXT is NAME, or NAME and then one of the characters in ENDS.  */
static bool
starts_with_name_p (const char *text, const char *name, const char *ends)
{
  size_t length = strlen (name);
  return strncmp (text, name, length) == 0 && strchr (ends, text[length]);
}

static bool
own_option_p (const cl_decoded_option &option, const char *name)
{
  /* The driver adds this for any plugin, and LTO objects record it.  */
  if (option.opt_index == OPT_iplugindir_)
    return true;
  if (option.opt_index == OPT_fplugin_)
    return starts_with_name_p (lbasename (option.arg), name, ".");
  return option.opt_index == OPT_fplugin_arg_
         && starts_with_name_p (option.arg, name, "-");
}

void
hide_own_options (const plugin_name_args *plugin)
{
  unsigned kept = 0;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (!own_option_p (save_decoded_options[i], plugin->base_name))
      save_decoded_options[kept++] = save_decoded_options[i];
  save_decoded_options_count = kept;
}
