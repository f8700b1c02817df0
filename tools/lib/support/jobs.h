/* Run jobs side by side, with output as if they had run in turn.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUPPORT_JOBS_H
#define FPENFORCE_SUPPORT_JOBS_H

#include <stdio.h>

struct jobs
{
  size_t count;
  size_t width; /* How many run at once; 0 for one on each processor.  */
  void *context;
  /* Do job INDEX, in a process of its own, and write what it found.  */
  void (*work) (void *context, size_t index, FILE *result);
  /* Take that in, in order.  RESULT is null if the job did not finish; then
     SIGNAL is what killed it, or 0 if it has said why itself.  */
  void (*collect) (void *context, size_t index, FILE *result, int signal);
};

void jobs_run (const struct jobs *jobs);

#endif
