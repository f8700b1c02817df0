/* fpenforce-check: do binaries unwind right by their frame pointers?
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <errno.h>
#include <string.h>

#include "packages.h"
#include "support/message.h"

static void
read_allow_lists (struct check *check)
{
  const struct options *options = check->options;
  for (size_t i = 0; i < options->allow_lists.count; i++)
    allow_read (&check->allow_list, options->allow_lists.items[i], false);
  if (options->write_allow)
    allow_read (&check->allow_list, options->write_allow, true);
}

/* A check that looked at nothing must not pass.  */
static const char *
why_nothing_was_checked (const struct check *check, const struct scan *scan)
{
  if (check->summary.total.functions || check->options->allow_empty)
    return NULL;
  if (check->profile)
    return "no sample fell in a function that could be checked";
  if (scan->counts.checked == 0)
    return "found no ELF file to check";
  return check->options->function_globs.count
             ? "no function matches --function"
             : NULL;
}

static void
print_summary (struct check *check, const struct scan *scan)
{
  progress_clear ();
  summary_sort (&check->summary);
  if (check->options->json)
    report_summary_json (&check->summary, scan);
  else if (scan->counts.checked || check->summary.packages.count)
    report_summary_text (&check->summary, scan);

  size_t unused = allow_unused (&check->allow_list);
  if (unused && !check->options->json && !check->profile)
    printf ("%zu allow-list line%s matched nothing.\n", unused,
            plural (unused));
}

static enum exit_status
conclude (struct check *check, const struct scan *scan)
{
  const char *nothing
      = scan->counts.failed ? NULL : why_nothing_was_checked (check, scan);
  print_summary (check, scan);
  if (nothing)
    complain ("%s", nothing);
  if (fflush (stdout) != 0 || ferror (stdout))
    fatal ("cannot write to standard output: %s", strerror (errno));

  const char *list = check->options->write_allow;
  if (list && scan->counts.checked && !nothing)
    {
      size_t added = allow_write (&check->allow_list, list);
      complain ("%s: added %zu line%s", list, added, plural (added));
    }
  if (scan->counts.failed || nothing)
    return EXIT_TROUBLE;
  if (list)
    return EXIT_CLEAN;
  if (check->summary.total.failing)
    return EXIT_VIOLATIONS;
  if (check->summary.total.unread)
    return EXIT_TROUBLE;
  if (!judged_too_little (&check->summary)
      && !summary_count_packages (&check->summary, PACKAGE_ERROR))
    return EXIT_CLEAN;
  complain ("less than half of the %s could be judged",
            check->profile                        ? "samples"
            : judged_too_little (&check->summary) ? "code"
                                                  : "code of a package");
  return EXIT_TROUBLE;
}

static void
check_paths (struct check *check, struct scan *scan)
{
  scan->visit_unread = check_unread;
  scan_paths (scan, check->options->paths, check->options->path_count);
  packages_check (check, scan);
}

static void
check_profile (struct check *check, struct scan *scan)
{
  check->summary.profile = check->profile = survey_open (check->options);
  scan->skips_packages = true;
  survey_scan (check->profile, scan);
  for (size_t i = 0; i < scan->packages.count; i++)
    source_refuse (scan, (struct source){ .path = scan->packages.items[i] },
                   LOAD_FOREIGN,
                   "--perf does not read packages; unpack it first");
}

int
main (int argc, char **argv)
{
  /* Whole lines, so that parallel runs do not mix their messages.  */
  setvbuf (stderr, NULL, _IOLBF, 0);
  elf_version (EV_CURRENT);
  struct options options = options_parse (argc, argv);
  struct check check = { .options = &options, .summary.options = &options };
  read_allow_lists (&check);

  struct scan scan
      = { .visit = check_binary,
          .context = &check,
          .debug_dir = options.debug_dir,
          .strict = options.strict,
          .allows_damage = options.allow_damaged,
          .skips_packages = options.no_packages,
          .unpack_limit = MIN (options.unpack_mib, UINT64_MAX >> 21) << 20 };
  if (options.profile.path)
    check_profile (&check, &scan);
  else
    check_paths (&check, &scan);
  enum exit_status status = conclude (&check, &scan);

  path_list_release (&scan.packages);
  survey_close (check.profile);
  summary_release (&check.summary);
  allow_release (&check.allow_list);
  body_release (&check.body);
  options_release (&options);
  return status;
}
