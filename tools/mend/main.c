/* fpenforce-mend: put the missing callers back in a recording of perf's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <libelf.h>

#include "mend.h"
#include "record-command.h"
#include "support/message.h"

const char program_name[] = "fpenforce-mend";

int
main (int argc, char **argv)
{
  /* Whole lines, so that parallel runs do not mix their messages.  */
  setvbuf (stderr, NULL, _IOLBF, 0);
  elf_version (EV_CURRENT);
  struct options options = options_parse (argc, argv);
  if (options.runs_perf)
    record_command (&options);
  mend (&options);
  return EXIT_CLEAN;
}
