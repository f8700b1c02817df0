/* What a recording shows, as members of JSON lines.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <inttypes.h>

#include "profile.h"
#include "json-line.h"

void
profile_print_weight_json (const struct options *options,
                           const struct weight *weight)
{
  static const char *const keys[MEASURES]
      = { [USER_SAMPLES] = "samples",
          [KERNEL_SAMPLES] = "samples_in_kernel",
          [PERIOD] = "period" };
  for (enum measure i = 0; options->profile.path && i < MEASURES; i++)
    {
      const struct shares *shares = &weight->by[i];
      printf (",\"%s\":{\"total\":%" PRIu64, keys[i], shares->total);
      line_number ("avoidable", shares->avoidable);
      line_number ("wrecked", shares->wrecked);
      line_number ("floor", shares->floor);
      line_number ("unknown", shares->unknown);
      putchar ('}');
    }
}

static void
print_build_id (Elf *elf)
{
  struct identity identity = identity_of_elf (elf);
  if (identity.build_id_size)
    line_text ("build_id", spell_build_id (&identity).text);
}

void
profile_print_binary_json (const struct options *options,
                           const struct binary *binary)
{
  if (options->profile.path)
    print_build_id (binary->elf);
}

/* The caller closes the object.  */
static void
open_load (struct load load)
{
  printf ("{\"samples\":%" PRIu64, load.samples);
  line_number ("period", load.period);
}

static void
print_cutters (const char *key, const cutter_list *cutters)
{
  printf (",\"%s\":[", key);
  for (size_t i = 0; i < cutters->count; i++)
    {
      const struct cutter *cutter = &cutters->items[i];
      const struct binary *binary = &cutter->image->binary;
      fputs (i ? "," : "", stdout);
      open_load (cutter->load);
      if (cutter->function)
        {
          char *label = function_label (binary, cutter->function);
          line_text ("function", label);
          free (label);
        }
      line_file (binary);
      print_build_id (binary->elf);
      fputs (cutter->is_unseen_caller ? ",\"unseen_caller\":true}" : "}",
             stdout);
    }
  putchar (']');
}

static void
print_bridges (const struct bridges *bridges)
{
  fputs (",\"worth_bridging\":[", stdout);
  for (size_t i = 0; i < bridges->ranked.count; i++)
    {
      const struct callee *callee = &bridges->ranked.items[i];
      fputs (i ? "," : "", stdout);
      open_load (callee->load);
      line_text ("callee", callee->names);
      line_file (&callee->called_in->binary);
      putchar ('}');
    }
  putchar (']');
}

static void
print_stacks (const struct survey *survey)
{
  static const char *const keys[STACK_KINDS]
      = { [STACK_WHOLE] = "whole",     [STACK_GAPPED] = "gapped",
          [STACK_CUT] = "cut",         [STACK_TOO_DEEP] = "too_deep",
          [STACK_UNKNOWN] = "unknown", [STACK_SIGNAL] = "signal" };
  fputs ("{\"total\":", stdout);
  open_load (survey->chained);
  for (enum stack_kind kind = 0; kind < STACK_KINDS; kind++)
    {
      printf ("},\"%s\":", keys[kind]);
      open_load (stacks_of_kind (&survey->stacks, kind));
    }
  putchar ('}');
  print_cutters ("cut_by_function", &survey->stacks.functions);
  print_cutters ("cut_by_file", &survey->stacks.files);
  print_cutters ("gapped_by_function", &survey->stacks.gaps);
  print_bridges (&survey->bridges);
  putchar ('}');
}

void
profile_print_summary_json (const struct summary *summary)
{
  const struct survey *survey = summary->profile;
  line_number ("user_samples", survey->user_samples);
  line_number ("kernel_samples", survey->other_samples);
  line_number ("user_period", survey->placed.period);
  line_text ("event", survey->event);
  fputs (",\"stacks\":", stdout);
  if (survey->chained.samples)
    print_stacks (survey);
  else
    fputs ("null", stdout);
}
