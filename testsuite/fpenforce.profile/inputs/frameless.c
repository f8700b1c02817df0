/* A program whose time goes to functions without a frame: one that computes,
   one that works in the kernel and one that sleeps.  Usage: frameless ROUNDS
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <time.h>

#define OWN __attribute__ ((noipa))

void spin (long times);
long enter_kernel (long first, const void *second, long third, long number);
__asm__(".text; .globl spin, enter_kernel\n"
        ".type spin, @function; .type enter_kernel, @function\n"
        "spin: dec %rdi; jnz spin; ret\n"
        ".size spin, . - spin\n"
        "enter_kernel: mov %rcx, %rax; syscall; ret\n"
        ".size enter_kernel, . - enter_kernel");

static volatile long sink;

OWN void
compute (void)
{
  spin (10000000);
  sink++;
}

OWN void
copy (int zeros)
{
  static char buffer[1 << 20];
  for (int i = 0; i < 100; i++)
    sink += enter_kernel (zeros, buffer, sizeof buffer, SYS_read);
}

OWN void
rest (void)
{
  static const struct timespec time = { .tv_nsec = 5000000 };
  sink += enter_kernel ((long)&time, NULL, 0, SYS_nanosleep);
}

int
main (int argc, char **argv)
{
  int zeros = open ("/dev/zero", O_RDONLY);
  for (int rounds = argc > 1 ? atoi (argv[1]) : 0; rounds > 0; rounds--)
    {
      compute ();
      copy (zeros);
      rest ();
    }
  return zeros < 0;
}
