/* The first process of a test kernel: fork, signal, wait and restart.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <signal.h>
#include <stdio.h>
#include <sys/reboot.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static int
signal_ends_child (void)
{
  pid_t child = fork ();
  if (child == 0)
    for (;;)
      ;

  int status;
  return child > 0 && kill (child, SIGTERM) == 0
         && waitpid (child, &status, 0) == child && WIFSIGNALED (status)
         && WTERMSIG (status) == SIGTERM;
}

int
main (void)
{
  int ended = 0;
  while (ended < 20 && signal_ends_child ())
    ended++;
  printf ("init: %d children ended\n", ended);
  tcdrain (STDOUT_FILENO);
  return reboot (RB_AUTOBOOT);
}
