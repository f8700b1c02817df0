/* A server, as a profiler sees it: copies, system calls and waits, all in the
   C library's frameless code.

   Usage: waits [threaded].  With a second thread, glibc takes other paths.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

#if __has_attribute(noipa)
#define OPAQUE __attribute__ ((noipa))
#else
#define OPAQUE __attribute__ ((noinline))
#endif

static char from[8192], to[8192];

/* GCC would copy a known size by itself.  */
static volatile size_t size = sizeof to;
static volatile long done;

OPAQUE static void
copy (void)
{
  for (int i = 0; i < 4000; i++)
    memcpy (to, from, size);
  done++;
}

OPAQUE static void
send_reply (int descriptor)
{
  for (int i = 0; i < 2000; i++)
    done += write (descriptor, to, 64);
}

OPAQUE static void
idle (void)
{
  done += poll (NULL, 0, 1);
}

static void *
stand_by (void *nothing)
{
  pause ();
  return nothing;
}

int
main (int argc, char **argv)
{
  (void)argv;
  pthread_t thread;
  int descriptor = open ("/dev/null", O_WRONLY);
  if (descriptor < 0
      || (argc > 1 && pthread_create (&thread, NULL, stand_by, NULL) != 0))
    return 1;
  for (int i = 0; i < 1000; i++)
    {
      copy ();
      send_reply (descriptor);
      idle ();
    }
  return 0;
}
