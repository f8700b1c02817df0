/* Judge each function of a binary, and pass the findings on.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "check.h"

#include <fnmatch.h>

#include "analysis/judge.h"
#include "analysis/small-leaf.h"
#include "code/partition.h"
#include "support/demangle.h"
#include "support/message.h"

/* The check of one binary.  */
struct file_check
{
  struct check *check;
  const struct binary *binary;
  function_list functions;
  const hit_list *samples;
  struct origins origins;
  struct tally tally;
  VECTOR (struct finding) listed;
};

static bool
matches_demangled (const char *glob, const char *label)
{
  char *name = demangle (label);
  bool matches = fnmatch (glob, name, 0) == 0;
  free (name);
  return matches;
}

static bool
is_selected (const struct options *options, const struct function *function,
             const char *label)
{
  for (size_t i = 0; i < options->function_globs.count; i++)
    {
      const char *glob = options->function_globs.items[i];
      if (fnmatch (glob, label, 0) == 0 || matches_demangled (glob, label))
        return true;
      for (size_t j = 1; j < function->name_count; j++)
        if (fnmatch (glob, function->names[j].name, 0) == 0)
          return true;
    }
  return options->function_globs.count == 0;
}

/* Decide whether FINDING fails the check.  */
static bool
gate (struct check *check, const struct binary *binary,
      struct finding *finding)
{
  enum cause cause = finding->verdict.cause;
  if (cause_status (cause) != STATUS_VIOLATION
      && cause_status (cause) != STATUS_UNKNOWN)
    return false;
  finding->allowed = allow_covers (&check->allow_list, binary,
                                   finding->function, finding->label, cause);
  bool fails = !finding->allowed
               && (cause_status (cause) == STATUS_VIOLATION
                   || check->options->strict);
  if (fails && check->options->write_allow)
    allow_add (&check->allow_list, binary, finding->label, cause);
  return fails;
}

static void
report (struct file_check *file, const struct finding *finding, bool fails)
{
  struct check *check = file->check;
  if (check->options->json)
    {
      progress_clear ();
      report_function_json (check->options, &check->body, finding);
      return;
    }
  if (file->samples ? has_wrong_caller (&finding->weight) : fails)
    summary_rank_function (&check->summary, file->binary, finding);
  if (check->options->list
      && (fails
          || (cause_status (finding->verdict.cause) == STATUS_UNKNOWN
              && !finding->allowed)))
    {
      struct finding *kept = PUSH (file->listed);
      *kept = *finding;
      kept->label = xstrdup (finding->label);
    }
}

static void
complain_unread (const struct binary *binary, const char *share,
                 const char *why)
{
  char *label = source_label (binary->package, binary->path, binary->member);
  complain ("%s: %s could be judged: %s", label, share, why);
  free (label);
}

void
check_unread (const struct binary *binary, const char *why, void *context)
{
  struct check *check = context;
  if (allow_covers (&check->allow_list, binary, &(struct function){ 0 }, "",
                    CAUSE_NO_BOUNDARIES))
    return;
  if (check->options->write_allow)
    allow_add (&check->allow_list, binary, NULL, CAUSE_NO_BOUNDARIES);
  check->summary.total.unread++;
  complain_unread (binary, "no function", why);
}

/* A file that has lost both its symbols and its unwind entries has no
   violation only because it has no function.  */
static void
refuse_if_unread (struct file_check *file)
{
  const struct options *options = file->check->options;
  const struct binary *binary = file->binary;
  struct tally *tally = &file->tally;
  if (!is_mostly_unjudged (tally) || file->samples)
    return;
  for (enum cause cause = 0; options->write_allow && cause < CAUSE_COUNT;
       cause++)
    if (cause_status (cause) == STATUS_UNKNOWN && tally->by_cause[cause])
      allow_add (&file->check->allow_list, binary, NULL, cause);
  /* One object of many may be mostly tables, so it only counts in the sum.  */
  if ((binary_is_relocatable (binary) && binary->has_symbols)
      || options->function_globs.count)
    return;

  tally->unread = 1;
  complain_unread (
      binary, tally->judged_bytes ? "less than half" : "no function",
      tally->by_cause[CAUSE_NO_BOUNDARIES] == 0
          ? "--list names what is unknown"
          : "no symbol or unwind entry covers the code; check it before "
            "it is stripped");
}

static void
check_function (struct file_check *file, const struct function *function)
{
  struct check *check = file->check;
  struct finding finding
      = { .function = function,
          .label = function_label (file->binary, function) };
  if (is_selected (check->options, function, finding.label))
    {
      finding.verdict = body_judge (&check->body, file->binary, function);
      if (!finding.verdict.cause
          && body_enters_another (&check->body, &file->functions))
        finding.verdict.cause = CAUSE_OVERLAPPING;
      if (finding.verdict.cause == CAUSE_NO_FRAME
          && small_leaf_matches (&check->body, check->options->small_leaves))
        finding.verdict = (struct verdict){ CAUSE_SMALL_LEAF,
                                            finding.verdict.instructions, 0 };
      if (file->samples)
        finding.weight
            = weigh (file->samples, &check->body, finding.verdict.cause);
      bool fails = gate (check, file->binary, &finding);
      enum status status = cause_status (finding.verdict.cause);
      if (status == STATUS_VIOLATION || status == STATUS_UNKNOWN)
        finding.origin = origins_find (&file->origins, function->section,
                                       function->address);
      tally_add (&file->tally, &finding, fails);
      report (file, &finding, fails);
    }
  free (finding.label);
}

static void
print_list (struct file_check *file)
{
  struct check *check = file->check;
  SORT (file->listed, finding_compare);
  for (size_t i = 0; i < file->listed.count; i++)
    {
      struct finding *finding = &file->listed.items[i];
      /* Judging again is cheaper than keeping every instruction.  */
      if (check->options->instructions)
        body_judge (&check->body, file->binary, finding->function);
      progress_clear ();
      report_function_text (check->options, &check->body, finding);
      free (finding->label);
    }
  free (file->listed.items);
}

void
check_binary (const struct binary *binary, void *context)
{
  struct check *check = context;
  struct file_check file
      = { .check = check, .binary = binary, .origins.binary = binary };
  check->binaries++;
  if (check->profile)
    file.samples = survey_hits (check->profile);

  file.functions = partition_code (binary);
  for (size_t i = 0; i < file.functions.count; i++)
    {
      const struct function *function = &file.functions.items[i];
      if (i % 256 == 0)
        progress_show ("Checking: %zu file%s, %zu functions", check->binaries,
                       plural (check->binaries),
                       check->summary.total.functions + file.tally.functions);
      if (!function->parent
          && (!file.samples || is_sampled (file.samples, function)))
        check_function (&file, function);
    }
  print_list (&file);
  free (file.functions.items);
  origins_release (&file.origins);
  refuse_if_unread (&file);
  tally_merge (&check->summary.total, &file.tally);

  if (check->options->json)
    {
      progress_clear ();
      report_file_json (check->options, binary, &file.tally);
    }
  else if (file.tally.failing || file.samples)
    summary_rank_file (&check->summary, binary, &file.tally);
}
