/* Child processes, which get the signals that are meant for us.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_CHILDREN_H
#define FPENFORCE_MEND_CHILDREN_H

#include <sys/types.h>
#include <time.h>

/* From here on no usual signal ends us, so that we can always tell where a
   recording is.  */
void hold_signals (void);

/* Like fork, but the child has its signals back.  */
pid_t start_child (void);

/* Return the wait status of CHILD, and pass signals on to it meanwhile. Unless
   WATCH is null, call it again and again; it returns the time to rest.  */
int wait_for (pid_t child, struct timespec (*watch) (pid_t, void *),
              void *context);

/* End as a process with this wait status did.  */
_Noreturn void exit_like (int status);

#endif
