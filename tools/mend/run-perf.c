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
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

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
  pid_t child = fork ();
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

/* A static or privileged perf does not load the library, and so would hand
   LD_PRELOAD on to the workload.  */
static bool
perf_loads (int library)
{
  pid_t child = fork_or_exit ();
  if (child == 0)
    {
      preload (library);
      setenv (PROBE_VARIABLE, "", true);
      for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        redirect (fd, "/dev/null", O_RDWR);
      execlp ("perf", "perf", "version", (char *)NULL);
      _exit (EXIT_TROUBLE);
    }
  int status;
  return waitpid (child, &status, 0) == child && WIFEXITED (status)
         && WEXITSTATUS (status) == PROBE_ANSWER;
}

/* SIGNALS are blocked, and SIGCHLD is among them.  */
static int
wait_for (pid_t child, const sigset_t *signals)
{
  int status;
  siginfo_t signal;
  while (waitpid (child, &status, WNOHANG) != child)
    /* What the terminal sends has reached perf already.  */
    if (sigwaitinfo (signals, &signal) > 0 && signal.si_signo != SIGCHLD
        && signal.si_code != SI_KERNEL)
      kill (child, signal.si_signo);

  /* What was meant for perf must not stop the mending.  */
  while (sigtimedwait (signals, NULL, &(struct timespec){ 0 }) > 0)
    continue;
  return status;
}

int
run_perf (char **arguments, const char *output)
{
  static const int awaited[]
      = { SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2 };
  sigset_t signals, blocked_before;
  sigemptyset (&signals);
  for (size_t i = 0; i < ARRAY_SIZE (awaited); i++)
    sigaddset (&signals, awaited[i]);

  /* If this were ignored, there would be no status to wait for.  */
  signal (SIGCHLD, SIG_DFL);
  int library = open_library ();
  bool loads = library >= 0 && perf_loads (library);
  sigprocmask (SIG_BLOCK, &signals, &blocked_before);
  pid_t child = fork_or_exit ();
  if (child == 0)
    {
      prctl (PR_SET_PDEATHSIG, SIGTERM);
      sigprocmask (SIG_SETMASK, &blocked_before, NULL);
      if (loads)
        preload (library);
      if (output)
        redirect (STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_EXCL);
      execvp (arguments[0], arguments);
      fatal ("cannot run perf: %s", strerror (errno));
    }

  int status = wait_for (child, &signals);
  sigprocmask (SIG_SETMASK, &blocked_before, NULL);
  if (library >= 0)
    close (library);
  return status;
}

void
exit_like (int status)
{
  enum
  {
    SHELL_SIGNAL_BASE = 128
  };
  if (!WIFSIGNALED (status))
    exit (WEXITSTATUS (status));
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0 });
  signal (WTERMSIG (status), SIG_DFL);
  raise (WTERMSIG (status));
  exit (SHELL_SIGNAL_BASE + WTERMSIG (status));
}
