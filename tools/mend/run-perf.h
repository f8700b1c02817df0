/* Run perf as if the user had, but with our library inside it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_RUN_PERF_H
#define FPENFORCE_MEND_RUN_PERF_H

/* Run ARGUMENTS, which start with "perf", and return its wait status.  Signals
   that are sent to us meanwhile are passed on.  Unless it is null, the file
   OUTPUT is made, and is perf's standard output.  */
int run_perf (char **arguments, const char *output);

/* End as a process with this wait status did.  */
_Noreturn void exit_like (int status);

#endif
