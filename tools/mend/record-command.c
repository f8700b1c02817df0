/* fpenforce-mend record: run perf record, and mend what it wrote.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* perf writes into a folder of ours beside the output.  It may leave several
   recordings there (--switch-output) or none (--dry-run), under names of its
   own choosing; each goes to where perf would have put it.  */

#define _GNU_SOURCE 1

#include "record-command.h"

#include <dirent.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "mend.h"
#include "perf/draft.h"
#include "perf/format.h"
#include "run-perf.h"
#include "support/bytes.h"
#include "support/message.h"

static bool
is_standard_output (const char *output)
{
  return strcmp (output, "-") == 0;
}

/* A pipe or a device, which has no folder for us to write in.  */
static bool
is_stream (const char *output)
{
  struct stat status;
  return is_standard_output (output)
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

static int
run_perf_into (const char *raw, const struct options *options)
{
  bool piped = is_standard_output (options->output);
  const char *ours[]
      = { "perf", "record", "--call-graph", "fp", "-o", piped ? "-" : raw };
  size_t count = options->perf.others.count;
  char **arguments = xcalloc (ARRAY_SIZE (ours) + count + 1, sizeof (char *));
  memcpy (arguments, ours, sizeof ours);
  for (size_t i = 0; i < count; i++)
    arguments[ARRAY_SIZE (ours) + i] = options->perf.others.items[i];
  int status = run_perf (arguments, piped ? raw : NULL);
  free (arguments);
  return status;
}

/* As perf does.  */
static void
keep_as_old (const char *output)
{
  struct stat status;
  if (is_stream (output) || stat (output, &status) != 0 || !status.st_size)
    return;
  char *old = xasprintf ("%s.old", output);
  recording_remove (old);
  if (rename (output, old) != 0)
    complain ("%s: %s", old, strerror (errno));
  free (old);
}

/* Trouble ends the process that meets it, so a child does the mending.  */
static bool
mend_apart (const struct options *options)
{
  pid_t child = fork ();
  if (child == 0)
    {
      mend (options);
      exit (EXIT_CLEAN);
    }
  int status;
  return child > 0 && waitpid (child, &status, 0) == child && status == 0;
}

/* If perf fails as it starts, it leaves a header and no data.  */
static bool
has_data (const char *raw)
{
  char *in_folder = xasprintf ("%s/data", raw);
  FILE *file = fopen (in_folder, "rb") ?: fopen (raw, "rb");
  free (in_folder);
  if (!file)
    return true;
  uint8_t header[FILE_HEADER_SIZE];
  bool is_whole = fread (header, sizeof header, 1, file) == 1;
  fclose (file);
  return is_whole
         && (read_word (header + HEADER_OWN_SIZE) == PIPE_HEADER_SIZE
             || read_word (header + HEADER_DATA + 8) > 0);
}

/* Make OUTPUT from RAW, which perf left with STATUS.  A recording that cannot
   be mended is still kept.  */
static bool
deliver (const char *raw, int status, const char *output,
         struct options options)
{
  if (WIFEXITED (status) && !has_data (raw))
    {
      recording_remove (raw);
      return true;
    }
  options.input = raw;
  options.output = output;
  keep_as_old (output);
  if (mend_apart (&options))
    {
      recording_remove (raw);
      return true;
    }
  complain ("%s: kept as perf wrote it", raw);
  return false;
}

/* Return whether all of FOLDER could be mended.  */
static bool
deliver_all (const char *folder, int status, const struct options *options)
{
  const char *output = options->output;
  int prefix = (int)(basename (output) - output);
  bool all = true;
  struct dirent **entries;
  int count = scandir (folder, &entries, NULL, alphasort);
  if (count < 0)
    fatal ("%s: %s", folder, strerror (errno));
  for (int i = 0; i < count; i++)
    {
      const char *name = entries[i]->d_name;
      char *raw = xasprintf ("%s/%s", folder, name);
      char *mended = xasprintf ("%.*s%s", prefix, output, name);
      if (strcmp (name, ".") != 0 && strcmp (name, "..") != 0)
        all &= deliver (raw, status, mended, *options);
      free (mended);
      free (raw);
      free (entries[i]);
    }
  free (entries);
  return all;
}

void
record_command (const struct options *options)
{
  char *folder = make_folder (options->output);
  char *raw = xasprintf ("%s/%s", folder, basename (options->output));
  int status = run_perf_into (raw, options);
  bool mended = deliver_all (folder, status, options);
  rmdir (folder);
  free (raw);
  free (folder);
  if (!mended && status == 0)
    exit (EXIT_TROUBLE);
  exit_like (status);
}
