/* A workload with a child, a thread and system calls.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define OWN __attribute__ ((noipa))

/* Run STEP for 40 ms of this thread's time.  */
static OWN void
repeat (void (*step) (void))
{
  struct timespec start, now;
  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &start);
  do
    {
      step ();
      clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
    }
  while ((now.tv_sec - start.tv_sec) * 1000000000 + now.tv_nsec - start.tv_nsec
         < 40000000);
}

#define SPINNER(name)                                                         \
  static OWN void name (void)                                                 \
  {                                                                           \
    for (volatile int i = 0; i < 200000; i++)                                 \
      continue;                                                               \
    getppid ();                                                               \
  }

SPINNER (in_parent)
SPINNER (in_child)
SPINNER (in_thread)

/* All its time goes in the kernel.  */
static OWN void
in_kernel (void)
{
  static char buffer[1 << 20];
  long result = SYS_read, fd = open ("/dev/zero", O_RDONLY);
  __asm__ volatile("syscall"
                   : "+a"(result)
                   : "D"(fd), "S"(buffer), "d"(sizeof buffer)
                   : "rcx", "r11", "memory");
  close ((int)fd);
}

static void *
work (void *unused)
{
  pthread_setname_np (pthread_self (), "worker");
  repeat (in_thread);
  return unused;
}

int
main (void)
{
  pid_t child = fork ();
  if (child == 0)
    {
      repeat (in_child);
      _exit (0);
    }
  fprintf (stderr, "%d\n", child);
  pthread_t thread;
  pthread_create (&thread, NULL, work, NULL);
  repeat (in_parent);
  repeat (in_kernel);
  return pthread_join (thread, NULL) || wait (NULL) < 0;
}
