/* The options that concern a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check/profile-options.h"

bool
profile_options_apply (struct profile_options *options, int option,
                       const char *value)
{
  if (option != OPTION_PERF)
    return false;
  options->path = value;
  return true;
}
