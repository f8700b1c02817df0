/* Keep the files of processes in containers within reach.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_CONTAINERS_H
#define FPENFORCE_MEND_CONTAINERS_H

#include <time.h>

#include "options.h"

struct containers
{
  /* The user sets this, and zeroes the rest.  What is found is added to its
     places, and stays open until we exit.  */
  struct options *options;
  VECTOR (struct held) held;
};

/* Look at the processes that are recorded: those that the options name, and
   the descendants of PERF unless that is 0.  CONTAINERS is the above.  Return
   the time to rest before the next look.  */
struct timespec containers_watch (pid_t perf, void *containers);

#endif
