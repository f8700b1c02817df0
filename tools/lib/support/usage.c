/* What the commands' option parsers have in common.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/usage.h"

#include <getopt.h>
#include <stdlib.h>

void
usage_print (const char *help)
{
  if (fputs (help, stdout) == EOF || fflush (stdout) != 0)
    fatal ("cannot write to standard output");
  exit (EXIT_CLEAN);
}

void
usage_print_version (void)
{
  fputs (program_name, stdout);
  usage_print (" (fpenforce) " PACKAGE_VERSION "\n");
}

void
usage_refuse (int option, const char *word)
{
  if (option == ':')
    fatal ("option '%s' needs a value; try --help", word);
  if (optopt > 0 && optopt < FIRST_LONG_OPTION && word[0] && word[1] != '-')
    fatal ("invalid option '-%c'; try --help", optopt);
  fatal ("invalid option '%s'; try --help", word);
}
