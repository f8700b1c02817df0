/* Preloaded, this interrupts fpenforce-mend as it begins its output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

int
mkostemp64 (char *name, int flags)
{
  kill (getppid (), SIGINT);
  return pause ();
}
