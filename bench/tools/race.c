/* Run programs by turns, and print the microseconds of processor time of each.
   SPDX-License-Identifier: GPL-3.0-or-later

   A shared processor changes its speed by half from one moment to the next, so
   two runs in a row differ by more than any frame costs.  Programs that take
   turns of a millisecond on one processor all meet the same weather.  */

#define _GNU_SOURCE 1

#include <errno.h>
#include <error.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  TURN_MICROSECONDS = 1000,
  MAX_RUNNERS = 32
};

struct runner
{
  char *program;
  pid_t process; /* 0 when it has finished.  */
  long microseconds;
};

static void
stay_on_this_processor (void)
{
  cpu_set_t processors;
  CPU_ZERO (&processors);
  CPU_SET (sched_getcpu (), &processors);
  if (sched_setaffinity (0, sizeof processors, &processors) != 0)
    error (EXIT_FAILURE, errno, "cannot keep to one processor");
}

static long
microseconds (struct timeval time)
{
  return time.tv_sec * 1000000 + time.tv_usec;
}

/* Wait until RUNNER has stopped or finished.  */
static void
await (struct runner *runner)
{
  int status;
  struct rusage usage;
  if (wait4 (runner->process, &status, WUNTRACED, &usage) < 0)
    error (EXIT_FAILURE, errno, "cannot wait for %s", runner->program);
  if (WIFSTOPPED (status))
    return;
  if (WIFSIGNALED (status))
    error (EXIT_FAILURE, 0, "%s: %s", runner->program,
           strsignal (WTERMSIG (status)));
  if (status != 0)
    error (EXIT_FAILURE, 0, "%s: exit status %d", runner->program,
           WEXITSTATUS (status));
  runner->process = 0;
  runner->microseconds
      = microseconds (usage.ru_utime) + microseconds (usage.ru_stime);
}

/* COMMAND has a slot for the program, then the arguments.  */
static void
line_up (struct runner *runner, char **command)
{
  runner->process = fork ();
  if (runner->process < 0)
    error (EXIT_FAILURE, errno, "cannot fork");
  if (runner->process == 0)
    {
      command[0] = runner->program;
      if (prctl (PR_SET_PDEATHSIG, SIGKILL) == 0
          && freopen ("/dev/null", "w", stdout) && raise (SIGSTOP) == 0)
        execvp (command[0], command);
      error (EXIT_FAILURE, errno, "cannot run %s", command[0]);
    }
  await (runner);
}

static void
take_turn (struct runner *runner, int running)
{
  kill (runner->process, SIGCONT);
  if (running > 1)
    {
      usleep (TURN_MICROSECONDS);
      kill (runner->process, SIGSTOP);
    }
  await (runner);
}

int
main (int argc, char **argv)
{
  int count = 0;
  while (count + 1 < argc && strcmp (argv[count + 1], "--") != 0)
    count++;
  if (count == 0 || count > MAX_RUNNERS || count + 1 == argc)
    error (EXIT_FAILURE, 0, "usage: race PROGRAM... -- ARGUMENT...");

  stay_on_this_processor ();
  struct runner runners[MAX_RUNNERS] = { 0 };
  for (int i = 0; i < count; i++)
    {
      runners[i].program = argv[i + 1];
      line_up (&runners[i], argv + count + 1);
    }
  for (int i = 0, running = count; running > 0; i = (i + 1) % count)
    if (runners[i].process)
      {
        take_turn (&runners[i], running);
        running -= !runners[i].process;
      }

  for (int i = 0; i < count; i++)
    printf ("%ld\n", runners[i].microseconds);
  return EXIT_SUCCESS;
}
