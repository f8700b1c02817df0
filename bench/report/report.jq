# The report, in Markdown.  The input is keyed by program, compiler, variant
# and measurement; $small is the recommended variant, and the arguments say what
# was skipped.
# SPDX-License-Identifier: GPL-3.0-or-later

include "costs";
include "stacks";
include "targets";

callers_table, cost_table($small), leaves_table, build_table, cause_table,
recording_table, target_table($small),
($ARGS.positional[] | "Skipped \(.).")
