/* A thread that waits for a short time and for a long one, in a function
   without a frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <pthread.h>
#include <sys/syscall.h>
#include <time.h>

#include "touch.h"

static APART void
wait_leaf (const struct timespec *time)
{
  long result = SYS_nanosleep;
  __asm__ volatile("syscall"
                   : "+a"(result)
                   : "D"(time), "S"(0)
                   : "rcx", "r11");
}

#define WAITER(name, milliseconds)                                            \
  static APART void name (void)                                               \
  {                                                                           \
    static const struct timespec time = { 0, (milliseconds)*1000000 };        \
    wait_leaf (&time);                                                        \
    STAY ();                                                                  \
  }

WAITER (briefly, 20)
WAITER (at_length, 600)

static APART void
first (void)
{
  briefly ();
  STAY ();
}

static void *
work (void *unused)
{
  first ();
  at_length ();
  return unused;
}

int
main (void)
{
  pthread_t thread;
  return pthread_create (&thread, NULL, work, NULL)
         || pthread_join (thread, NULL);
}
