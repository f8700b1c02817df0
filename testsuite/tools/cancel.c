/* Cancel a thread while it spins on a fast path.  The unwinder must get from
   there to the clean-up, with the registers that it needs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <pthread.h>

#include "test.h"

static volatile long spinning, cleaned;

OPAQUE long
spin (volatile long *flag)
{
  if (RARELY (*flag < 0))
    return twice (*flag) + 1;
  *flag = 1;
  while (*flag == 1)
    ;
  return 0;
}

static void
clean_up (long *value)
{
  cleaned = *value;
}

static void *
work (void *argument)
{
  __attribute__ ((cleanup (clean_up))) long value = twice (21);
  pthread_setcanceltype (PTHREAD_CANCEL_ASYNCHRONOUS, 0);
  spin (&spinning);
  return 0;
}

int
main (void)
{
  pthread_t thread;
  void *result;
  EXPECT (pthread_create (&thread, 0, work, 0) == 0);
  while (!spinning)
    ;
  EXPECT (pthread_cancel (thread) == 0 && pthread_join (thread, &result) == 0);
  EXPECT (result == PTHREAD_CANCELED && cleaned == 42);
  return 0;
}
