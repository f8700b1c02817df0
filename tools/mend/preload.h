/* What `record' tells the library that it preloads into perf.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_PRELOAD_H
#define FPENFORCE_MEND_PRELOAD_H

/* If this variable is set, the library ends perf at once, with this status. */
#define PROBE_VARIABLE "FPENFORCE_MEND_PROBE"
enum
{
  PROBE_ANSWER = 73
};

/* The bytes of stack in each sample, in decimal.  */
#define STACK_VARIABLE "FPENFORCE_MEND_STACK"
#define MAX_STACK_SIZE 65528

#endif
