/* What a recording shows, as members of JSON records.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "check/profile.h"
#include "check/record.h"

void
profile_print_weight_json (const struct options *options,
                           const struct weight *weight)
{
  if (!options->profile.path)
    return;
  printf (",\"samples\":{\"total\":%" PRIu64, weight->samples);
  record_number ("avoidable", weight->avoidable);
  record_number ("wrecked", weight->wrecked);
  record_number ("floor", weight->floor);
  record_number ("unknown", weight->unknown);
  putchar ('}');
}

void
profile_print_summary_json (const struct summary *summary)
{
  record_number ("user_samples", summary->profile->user_samples);
  record_number ("kernel_samples", summary->profile->other_samples);
}
