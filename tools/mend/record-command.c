/* fpenforce-mend record: run perf record, and mend what it wrote.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* perf writes into a folder of ours beside the output.  It may leave several
   recordings there (--switch-output) or none (--dry-run), under names of its
   own choosing; each goes to where perf would have put it.  */

#define _GNU_SOURCE 1

#include "record-command.h"

#include <dirent.h>
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "children.h"
#include "mend.h"
#include "perf/draft.h"
#include "perf/salvage.h"
#include "run-perf.h"
#include "support/message.h"

/* A pipe or a device, which has no folder for us to write in.  */
static bool
is_stream (const char *output)
{
  struct stat status;
  return strcmp (output, "-") == 0
         || (stat (output, &status) == 0 && !S_ISREG (status.st_mode)
             && !S_ISDIR (status.st_mode));
}

static char *
make_folder (const char *output)
{
  const char *temporary = getenv ("TMPDIR") ?: P_tmpdir;
  char *folder = is_stream (output)
                     ? xasprintf ("%s/perf.data.raw-XXXXXX", temporary)
                     : xasprintf ("%s.raw-XXXXXX", output);
  if (!mkdtemp (folder))
    fatal ("%s: %s", is_stream (output) ? temporary : output,
           strerror (errno));
  return folder;
}

/* Trouble ends the process that meets it, so a child does the mending.  Return
   its wait status.  */
static int
mend_apart (const struct options *options)
{
  pid_t child = start_child ();
  if (child == 0)
    {
      /* These are orders for perf that came too late.  */
      signal (SIGUSR1, SIG_IGN);
      signal (SIGUSR2, SIG_IGN);
      mend (options);
      exit (EXIT_CLEAN);
    }
  return child > 0 ? wait_for (child, NULL, NULL)
                   : W_EXITCODE (EXIT_TROUBLE, 0);
}

/* Wait statuses.  */
struct ending
{
  int of_perf;
  int of_mending; /* Of the last that failed.  */
};

static bool
was_interrupted (int status)
{
  return WIFSIGNALED (status)
         && (WTERMSIG (status) == SIGINT || WTERMSIG (status) == SIGTERM
             || WTERMSIG (status) == SIGHUP || WTERMSIG (status) == SIGQUIT);
}

/* Make OUTPUT from RAW.  A recording that is not mended is still kept.  */
static void
deliver (const char *raw, const char *output, struct options options,
         struct ending *ending)
{
  enum salvage salvage = recording_salvage (raw, ending->of_perf != 0);
  if (salvage == SALVAGE_DONE)
    complain ("perf did not finish %s; going on with what it wrote", output);

  options.input = raw;
  options.output = output;
  int status = salvage == SALVAGE_NOTHING             ? 0
               : was_interrupted (ending->of_mending) ? ending->of_mending
                                                      : mend_apart (&options);
  if (status != 0)
    {
      ending->of_mending = status;
      complain ("%s: kept as perf wrote it, not mended", raw);
      return;
    }
  recording_remove (raw);
  if (options.has_ids_in_maps && !options.perf.shuns_cache
      && !is_stream (output))
    fill_perfs_cache (output);
}

static void
deliver_all (const char *folder, const struct options *options,
             struct ending *ending)
{
  struct dirent **entries;
  int count = scandir (folder, &entries, NULL, alphasort);
  if (count < 0)
    fatal ("%s: %s", folder, strerror (errno));
  for (int i = 0; i < count; i++)
    {
      const char *name = entries[i]->d_name;
      char *raw = xasprintf ("%s/%s", folder, name);
      char *mended = path_beside (options->output, name);
      if (strcmp (name, ".") != 0 && strcmp (name, "..") != 0)
        deliver (raw, mended, *options, ending);
      free (mended);
      free (raw);
      free (entries[i]);
    }
  free (entries);
}

void
record_command (struct options *options)
{
  if (!is_stream (options->output))
    draft_check (options->output, true);
  char *folder = make_folder (options->output);
  char *raw = xasprintf ("%s/%s", folder, path_base (options->output));
  struct ending ending = { .of_perf = run_perf (options, raw) };
  deliver_all (folder, options, &ending);
  rmdir (folder);
  free (raw);
  free (folder);
  if (was_interrupted (ending.of_mending))
    exit_like (ending.of_mending);
  if (ending.of_mending && !ending.of_perf)
    exit (EXIT_TROUBLE);
  exit_like (ending.of_perf);
}
