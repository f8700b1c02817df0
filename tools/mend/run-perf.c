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
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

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

/* Our library gets the build IDs of new mappings only.  Those of a container
   that is already running need perf's own option.  */
static bool
needs_build_id_option (const struct options *options, bool loads)
{
  char *trial[]
      = { "perf", "record", "--buildid-mmap", "--dry-run", "true", NULL };
  const struct places *places = &options->places;
  return !options->perf.shuns_build_ids
         && (!loads || places->roots.count || places->programs.count)
         && try_perf (trial, -1) == 0;
}

static void
pass_settings (const struct options *options)
{
  char *size = xasprintf ("%u", options->stack_size ?: DEFAULT_STACK_SIZE);
  setenv (STACK_VARIABLE, size, true);
  free (size);
  if (!options->perf.shuns_build_ids)
    setenv (BUILD_ID_VARIABLE, "", true);
}

static bool
may_lock (size_t size)
{
  void *memory
      = mmap (NULL, size, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  bool may = memory != MAP_FAILED && mlock2 (memory, size, MLOCK_ONFAULT) == 0;
  munmap (memory, size);
  return may;
}

/* Samples with stack words soon fill perf's buffers of 512 KiB.  Return the
   MiB that each processor can have instead, or 0.  */
static unsigned
larger_buffers (void)
{
  enum
  {
    MOST_FOR_ONE = 4,
    MOST_FOR_ALL = 128
  };
  size_t processors = (size_t)sysconf (_SC_NPROCESSORS_ONLN);
  unsigned mib = MOST_FOR_ONE;
  /* perf locks some memory besides.  */
  while (mib
         && (mib * processors > MOST_FOR_ALL
             || !may_lock ((mib + 1) * processors << 20)))
    mib /= 2;
  return mib;
}

static _Noreturn void
become_perf (const struct options *options, const char *raw, bool build_ids)
{
  bool piped = strcmp (options->output, "-") == 0;
  if (piped)
    redirect (STDOUT_FILENO, raw, O_WRONLY | O_CREAT | O_EXCL);
  const char *ours[]
      = { "perf", "record", "--call-graph", "fp", "-o", piped ? "-" : raw };
  VECTOR (const char *) words = { 0 };
  for (size_t i = 0; i < ARRAY_SIZE (ours); i++)
    *PUSH (words) = ours[i];
  unsigned mib = options->perf.is_per_thread ? 0 : larger_buffers ();
  if (mib)
    *PUSH (words) = xasprintf ("--mmap-pages=%uM", mib);
  if (build_ids)
    *PUSH (words) = "--buildid-mmap";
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
  if (loads && options->perf.limits_size)
    complain ("perf's limit on size counts the stack words; the mended "
              "recording will be far smaller");
  struct containers containers = { .options = options };
  containers_watch (0, &containers);
  bool build_ids = needs_build_id_option (options, loads);
  pid_t child = fork_or_exit ();
  if (child == 0)
    {
      prctl (PR_SET_PDEATHSIG, SIGTERM);
      if (loads)
        {
          preload (library);
          pass_settings (options);
        }
      become_perf (options, raw, build_ids);
    }

  int status = wait_for (child, containers_watch, &containers);
  free (containers.held.items);
  if (library >= 0)
    close (library);
  return status;
}
