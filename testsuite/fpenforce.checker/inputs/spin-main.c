/* Run the loops of spin.s, one of them in a child process.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <sys/wait.h>
#include <unistd.h>

void spin_right (long), spin_lost (long), spin_wrecked (long), on_floor (void);

int
main (void)
{
  const long turns = 100000000;
  if (fork () == 0)
    {
      spin_wrecked (turns);
      _exit (0);
    }
  spin_right (turns);
  spin_lost (turns);
  for (long i = 0; i < turns / 500; i++)
    on_floor ();
  return wait (0) < 0;
}
