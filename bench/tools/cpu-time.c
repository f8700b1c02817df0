/* Print the processor time that a command takes, in microseconds.
   SPDX-License-Identifier: GPL-3.0-or-later

   The shell's clock counts milliseconds, too coarse for runs this short.  */

#include <error.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static long
microseconds (struct timeval time)
{
  return time.tv_sec * 1000000 + time.tv_usec;
}

int
main (int argc, char **argv)
{
  if (argc < 2)
    error (EXIT_FAILURE, 0, "usage: cpu-time PROGRAM ARGUMENT...");

  posix_spawn_file_actions_t silence;
  posix_spawn_file_actions_init (&silence);
  posix_spawn_file_actions_addopen (&silence, STDOUT_FILENO, "/dev/null",
                                    O_WRONLY, 0);
  pid_t child;
  int problem
      = posix_spawnp (&child, argv[1], &silence, NULL, argv + 1, environ);
  if (problem)
    error (EXIT_FAILURE, problem, "cannot run %s", argv[1]);

  int status;
  struct rusage usage;
  if (wait4 (child, &status, 0, &usage) != child || status != 0)
    error (EXIT_FAILURE, 0, "%s failed", argv[1]);
  printf ("%ld\n",
          microseconds (usage.ru_utime) + microseconds (usage.ru_stime));
  return EXIT_SUCCESS;
}
