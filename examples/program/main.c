/* Print the number of Collatz steps for each argument.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

#include "collatz.h"

int
main (int argc, char **argv)
{
  for (int i = 1; i < argc; i++)
    printf ("%u\n", collatz_steps (strtoul (argv[i], NULL, 10)));
  return 0;
}
