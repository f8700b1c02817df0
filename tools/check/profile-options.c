/* The options that concern a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "profile-options.h"

#include <ctype.h>
#include <string.h>

#include "support/message.h"

enum
{
  /* The kernel cuts the name of a thread to this.  */
  LONGEST_NAME = 15
};

static void
add_pids (struct profile_options *options, const char *list)
{
  char *end;
  for (const char *at = list;; at = end + 1)
    {
      unsigned long long pid = strtoull (at, &end, 10);
      if (!isdigit ((unsigned char)*at) || pid > INT32_MAX
          || (*end && *end != ','))
        fatal ("--pid needs process numbers, not '%s'", list);
      *PUSH (options->pids) = (uint32_t)pid;
      if (!*end)
        return;
    }
}

bool
profile_options_apply (struct profile_options *options, int option,
                       const char *value)
{
  switch (option)
    {
    case OPTION_PERF:
      options->path = value;
      return true;
    case OPTION_BUILDID_DIR:
      options->places.cache_dir = value;
      return true;
    case OPTION_SYMFS:
      places_set_symfs (&options->places, value);
      return true;
    case OPTION_COMM:
      *PUSH (options->names) = value;
      return true;
    case OPTION_EVENT:
      options->event = value;
      return true;
    case OPTION_PID:
      add_pids (options, value);
      return true;
    default:
      return false;
    }
}

void
profile_options_check (const struct profile_options *options)
{
  const char *stray = options->event              ? "--event"
                      : options->pids.count       ? "--pid"
                      : options->names.count      ? "--comm"
                      : options->places.cache_dir ? "--buildid-dir"
                      : options->places.symfs     ? "--symfs"
                                                  : NULL;
  if (stray && !options->path)
    fatal ("%s needs --perf; try --help", stray);
}

void
profile_options_release (struct profile_options *options)
{
  free (options->pids.items);
  free (options->names.items);
}

bool
profile_options_admit_pid (const struct profile_options *options, uint32_t pid)
{
  for (size_t i = 0; i < options->pids.count; i++)
    if (options->pids.items[i] == pid)
      return true;
  return options->pids.count == 0;
}

/* NAME may itself hold a comma.  */
static bool
is_listed (const char *list, const char *name)
{
  size_t length = strlen (name);
  for (const char *at = list; at; at = strchr (at, ','))
    {
      at += *at == ',';
      if (length && strncmp (at, name, length) == 0
          && (length == LONGEST_NAME || strchr (",", at[length])))
        return true;
    }
  return false;
}

bool
profile_options_admit_name (const struct profile_options *options,
                            const char *name)
{
  for (size_t i = 0; i < options->names.count; i++)
    if (is_listed (options->names.items[i], name))
      return true;
  return options->names.count == 0;
}
