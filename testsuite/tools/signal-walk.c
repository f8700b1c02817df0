/* Stop a leaf and a fast path with a fault, and walk the frame chain from the
   signal handler, as a profiler does.  Exit with one bit for each that lost
   its caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "test.h"

/* FRAME is the frame register; the others index the record from there.  */
#if defined __x86_64__
#define FRAME(context) (context).gregs[REG_RBP]
#elif defined __aarch64__
#define FRAME(context) (context).regs[29]
#elif defined __riscv
#define FRAME(context) ((context).__gregs[8] - 2 * sizeof (void *))
#endif

struct record
{
  uintptr_t caller_frame;
  void *return_address;
};

enum
{
  PAGE = 1 << 16
};

static volatile long *page;
static void *volatile seen;

static void
on_fault (int signal, siginfo_t *info, void *context)
{
  seen = ((struct record *)FRAME (((ucontext_t *)context)->uc_mcontext))
             ->return_address;
  mprotect ((void *)page, PAGE, PROT_READ);
}

OPAQUE long
leaf (long x)
{
  return *page + x;
}

OPAQUE long
fast_path (long x)
{
  if (RARELY (x))
    return twice (x) + 1;
  return *page;
}

OPAQUE long
own_return_address (long x)
{
  return (long)__builtin_return_address (0);
}

/* The one call site gives the address that the walk must find.  */
OPAQUE long
call (long (*function) (long))
{
  volatile long result = function (0);
  return result;
}

static int
loses_caller_p (long (*function) (long))
{
  mprotect ((void *)page, PAGE, PROT_NONE);
  call (function);
  return (long)seen != call (own_return_address);
}

int
main (void)
{
  struct sigaction action
      = { .sa_sigaction = on_fault, .sa_flags = SA_SIGINFO };
  sigaction (SIGSEGV, &action, 0);
  page = mmap (0, PAGE, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return loses_caller_p (leaf) | loses_caller_p (fast_path) << 1;
}
