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

/* Functions without a frame, one of which is called in every way.  */
void call_all (void);
__asm__(".data; slot: .quad spin; .text\n"
        ".type spin, @function; .type enter_kernel, @function\n"
        "spin: mov $50000, %ecx; 1: dec %ecx; jnz 1b; ret\n"
        ".size spin, . - spin\n"
        "enter_kernel: mov $110, %eax; syscall; dec %edx; jnz enter_kernel\n"
        "ret; .size enter_kernel, . - enter_kernel\n"
        ".type call_all, @function\n"
        "call_all: push %rbp; mov %rsp, %rbp; lea spin(%rip), %rsi\n"
        "lea slot(%rip), %rax; lea -8(%rax), %rdx; lea -256(%rax), %r8\n"
        "xor %edi, %edi; call spin; call *%rsi; call *(%rax); call *8(%rdx)\n"
        "call *(%rax,%rdi); call *8(%rdx,%rdi); call *slot(%rip)\n"
        "call *256(%r8); call *256(%r8,%rdi); call *0(,%rax)\n"
        "mov $1000, %edx; call enter_kernel; pop %rbp; ret\n"
        ".size call_all, . - call_all");

static void *
vary (void *unused)
{
  for (;;)
    call_all ();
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
  pthread_create (&thread, NULL, vary, NULL);
  for (;;)
    descend (0);
}
