/* An exception, and then a cancellation, pass through a bridge.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <cstdlib>
#include <pthread.h>
#include <unistd.h>

static int cleaned;

struct cleaner
{
  ~cleaner () { cleaned++; }
};

static void *
wait_for_ever (void *)
{
  cleaner on_the_way_out;
  for (;;)
    pause ();
}

int
main ()
{
  try
    {
      cleaner on_the_way_out;
      char letters[] = "ba";
      qsort (letters, 2, 1,
             [] (const void *, const void *) -> int { throw 1; });
    }
  catch (int)
    {
    }

  pthread_t thread;
  pthread_create (&thread, nullptr, wait_for_ever, nullptr);
  pthread_cancel (thread);
  pthread_join (thread, nullptr);
  return cleaned != 2;
}
