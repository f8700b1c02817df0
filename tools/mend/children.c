/* Child processes, which get the signals that are meant for us.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "children.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/alloc.h"

static sigset_t held, blocked_before;

void
hold_signals (void)
{
  static const int signals[]
      = { SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2 };
  sigemptyset (&held);
  for (size_t i = 0; i < ARRAY_SIZE (signals); i++)
    sigaddset (&held, signals[i]);
  /* If this were ignored, there would be no status to wait for.  */
  signal (SIGCHLD, SIG_DFL);
  sigprocmask (SIG_BLOCK, &held, &blocked_before);
}

pid_t
start_child (void)
{
  pid_t child = fork ();
  if (child == 0)
    sigprocmask (SIG_SETMASK, &blocked_before, NULL);
  return child;
}

int
wait_for (pid_t child, struct timespec (*watch) (pid_t, void *), void *context)
{
  int status;
  while (waitpid (child, &status, WNOHANG) != child)
    {
      siginfo_t signal;
      struct timespec rest
          = watch ? watch (child, context) : (struct timespec){ 0 };
      /* What the terminal sends has reached the child already.  */
      if (sigtimedwait (&held, &signal, watch ? &rest : NULL) > 0
          && signal.si_signo != SIGCHLD && signal.si_code != SI_KERNEL)
        kill (child, signal.si_signo);
    }

  /* What was meant for this child must not stop the next.  */
  while (sigtimedwait (&held, NULL, &(struct timespec){ 0 }) > 0)
    continue;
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
  sigprocmask (SIG_UNBLOCK, &held, NULL);
  exit (SHELL_SIGNAL_BASE + WTERMSIG (status));
}
