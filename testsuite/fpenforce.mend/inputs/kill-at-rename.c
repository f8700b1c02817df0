/* Preloaded, this kills a program as it is about to name its output.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <signal.h>

int
rename (const char *from, const char *to)
{
  return raise (SIGKILL);
}
