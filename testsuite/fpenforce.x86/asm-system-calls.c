/* A system call is harmless if its number shows it to be.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include <signal.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "test.h"

static inline long
system_call (long number)
{
  long result;
  __asm__ volatile("syscall"
                   : "=a"(result)
                   : "0"(number)
                   : "rcx", "r11", "memory");
  return result;
}

OPAQUE long
retries (void)
{
  long result;
  do
    result = system_call (SYS_getpid);
  while (result == -4);
  return result;
}
/* { dg-final { repaired retries omitted } } */

/* GCC passes X for the number of read, knowing that both are 0.  */
OPAQUE long
reuses_zero (long x)
{
  return x ? x + 1 : system_call (SYS_read);
}
/* { dg-final { repaired reuses_zero omitted } } */

OPAQUE void
exits (void)
{
  __asm__ volatile("xorl %edi, %edi; movl $231, %eax; syscall");
  __builtin_unreachable ();
}
/* { dg-final { repaired exits omitted } } */

/* The kernel looks for the signal's frame at the stack pointer.  */
OPAQUE void
restorer (void)
{
  system_call (SYS_rt_sigreturn);
}
/* { dg-final { declined restorer asm-stack } } */

OPAQUE long
forks_in_place (void)
{
  return system_call (SYS_vfork);
}
/* { dg-final { declined forks_in_place asm-stack } } */

OPAQUE long
any_number (long number)
{
  return system_call (number);
}
/* { dg-final { declined any_number asm-stack } } */

static volatile int seen;

static void
on_signal (int number)
{
  seen = number;
}

int
main (void)
{
  enum
  {
    HAS_RESTORER = 0x04000000
  };
  long action[4] = { (long)on_signal, HAS_RESTORER, (long)restorer };
  EXPECT (syscall (SYS_rt_sigaction, SIGUSR1, action, 0, 8) == 0);
  raise (SIGUSR1);
  EXPECT (seen == SIGUSR1 && retries () == getpid ());
  exits ();
  return 1;
}
