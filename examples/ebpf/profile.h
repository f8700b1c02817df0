/* The parts of the profiler that run in user space.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef PROFILE_H
#define PROFILE_H

#include <elfutils/libdwfl.h>
#include <linux/types.h>

#include "sample.h"

/* images.c: the files that the process has mapped.  */
__u64 now (void);
Dwfl *images_for (pid_t process, const struct stack_sample *sample);
Dwfl_Module *image_at (Dwfl *images, __u64 address);

/* fold.c: the report.  PERIOD is that of the timer, in nanoseconds.  */
void report_add (Dwfl *images, const struct stack_sample *sample,
                 __u64 period);
void report_print (void);

#endif
