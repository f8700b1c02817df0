/* Threads whose calls are so short that most of each is floor.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <pthread.h>
#include <unistd.h>

#define OWN __attribute__ ((noipa))

static volatile int sink;

OWN void
leaf (void)
{
  sink++;
}

OWN void
middle (void)
{
  leaf ();
  sink++;
}

/* Deeper than one printf of bpftrace could show.  */
OWN void
descend (int depth)
{
  if (depth)
    descend (depth - 1);
  else
    for (int i = 0; i < 1 << 30; i++)
      middle ();
  sink++;
}

/* A sample after the pause falls on the mov, where few others do.  */
void paused (void);
__asm__(".text; .type paused, @function\n"
        "paused: push %rbp; pause; mov %rsp, %rbp; pop %rbp; ret\n"
        ".size paused, . - paused");

static void *
stall (void *unused)
{
  for (;;)
    paused ();
  return unused;
}

static void *
work (void *unused)
{
  for (;;)
    descend (40);
  return unused;
}

int
main (void)
{
  pthread_t thread;
  alarm (300);
  pthread_create (&thread, NULL, work, NULL);
  pthread_create (&thread, NULL, stall, NULL);
  for (;;)
    descend (0);
}
