/* Run perf as if the user had, but with our library inside it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "run-perf.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdbool.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "buffers.h"
#include "children.h"
#include "containers.h"
#include "preload.h"
#include "support/alloc.h"
#include "support/message.h"

#define LIBRARY "fpenforce-mend-preload.so"

/* Look beside the program, as in the build tree; then where it is installed,
   even if that tree has been moved.  */
static int
open_library (void)
{
  char *program = realpath ("/proc/self/exe", NULL);
  const char *folder = program ? dirname (program) : PKGLIBDIR;
  char *paths[] = { xasprintf ("%s/" LIBRARY, folder),
                    xasprintf ("%s/" BINDIR_TO_PKGLIBDIR "/" LIBRARY, folder),
                    xstrdup (PKGLIBDIR "/" LIBRARY) };
  int fd = -1;
  for (size_t i = 0; i < ARRAY_SIZE (paths); i++)
    {
      if (fd < 0)
        fd = open (paths[i], O_RDONLY | O_CLOEXEC);
      free (paths[i]);
    }
  free (program);
  if (fd < 0)
    complain (PKGLIBDIR "/" LIBRARY ": %s", strerror (errno));
  return fd;
}

/* LD_PRELOAD cannot hold a path with a space or a colon, so the library goes
   by the descriptor that our parent holds.  */
static void
preload (int library)
{
  const char *before = getenv ("LD_PRELOAD");
  char *list = xasprintf ("/proc/%d/fd/%d%s%s", (int)getppid (), library,
                          before ? ":" : "", before ? before : "");
  setenv ("LD_PRELOAD", list, true);
  free (list);
}

static pid_t
fork_or_exit (void)
{
  pid_t child = start_child ();
  if (child < 0)
    fatal ("cannot run perf: %s", strerror (errno));
  return child;
}

static void
redirect (int fd, const char *path, int flags)
{
  int opened = open (path, flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (opened < 0 || dup2 (opened, fd) < 0)
    fatal ("%s: %s", path, strerror (errno));
}

/* The exit status of perf with ARGUMENTS, and with LIBRARY unless that is -1.
   Nothing is shown.  */
static int
try_perf (char *const *arguments, int library)
{
  pid_t child = fork_or_exit ();
  if (child == 0)
    {
      if (library >= 0)
        preload (library);
      setenv (PROBE_VARIABLE, "", true);
      for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        redirect (fd, "/dev/null", O_RDWR);
      execvp ("perf", arguments);
      _exit (EXIT_TROUBLE);
    }
  int status;
  return waitpid (child, &status, 0) == child && WIFEXITED (status)
             ? WEXITSTATUS (status)
             : EXIT_TROUBLE;
}

/* A static or privileged perf does not load the library, and so would hand
   LD_PRELOAD on to the workload.  */
static bool
perf_loads (int library)
{
  return try_perf ((char *[]){ "perf", "version", NULL }, library)
         == PROBE_ANSWER;
}

static bool
record_takes (char *option)
{
  return try_perf (
             (char *[]){ "perf", "record", option, "--dry-run", "true", NULL },
             -1)
         == 0;
}

/* Stack words shrink some hundred times, and sooner than they are written.
   But perf then lists no build IDs of its own accord, and of the files that
   --switch-output makes, only the first can be unpacked.  */
static bool
should_compress (const struct options *options)
{
  return options->has_ids_in_maps && !options->perf.compresses
         && !options->perf.switches_output && record_takes ("-z");
}

static void
pass_stack_size (unsigned size)
{
  char *text = xasprintf ("%u", size);
  setenv (STACK_VARIABLE, text, true);
  free (text);
}

static _Noreturn void
become_perf (const struct options *options, const char *raw, size_t buffer)
{
  bool piped = strcmp (options->output, "-") == 0;
  if (piped)
    redirect (STDOUT_FILENO, raw, O_WRONLY | O_CREAT | O_EXCL);
  const char *ours[]
      = { "perf", "record", "--call-graph", "fp", "-o", piped ? "-" : raw };
  VECTOR (const char *) words = { 0 };
  for (size_t i = 0; i < ARRAY_SIZE (ours); i++)
    *PUSH (words) = ours[i];
  if (buffer)
    *PUSH (words) = xasprintf ("--mmap-pages=%zuB", buffer);
  if (options->has_ids_in_maps)
    *PUSH (words) = "--buildid-mmap";
  if (options->is_compressed_for_us)
    *PUSH (words) = "-z";
  /* The user's come last, and so prevail.  */
  for (size_t i = 0; i < options->perf.others.count; i++)
    *PUSH (words) = options->perf.others.items[i];
  *PUSH (words) = NULL;
  execvp ("perf", (char **)words.items);
  fatal ("cannot run perf: %s", strerror (errno));
}

int
run_perf (struct options *options, const char *raw)
{
  hold_signals ();
  int library = open_library ();
  bool loads = library >= 0 && perf_loads (library);
  options->has_ids_in_maps
      = !options->perf.shuns_ids_in_maps && record_takes ("--buildid-mmap");
  options->is_compressed_for_us = loads && should_compress (options);
  bool is_compressed
      = options->is_compressed_for_us || options->perf.compresses;
  if (loads && !is_compressed && options->perf.limits_size)
    complain ("perf's limit on size counts the stack words; the mended "
              "recording will be far smaller");
  size_t buffer = buffer_size (&options->perf);
  struct containers containers = { .options = options };
  containers_watch (0, &containers);
  pid_t child = fork_or_exit ();
  if (child == 0)
    {
      prctl (PR_SET_PDEATHSIG, SIGTERM);
      if (loads)
        {
          preload (library);
          pass_stack_size (
              options->stack_size
                  ?: stack_size_for (&options->perf, buffer, is_compressed));
        }
      become_perf (options, raw, buffer);
    }

  int status = wait_for (child, containers_watch, &containers);
  free (containers.held.items);
  if (library >= 0)
    close (library);
  return status;
}

void
fill_perfs_cache (const char *recording)
{
  try_perf ((char *[]){ "perf", "inject", "--build-ids", "-i",
                        (char *)recording, "-o", "/dev/null", NULL },
            -1);
}
