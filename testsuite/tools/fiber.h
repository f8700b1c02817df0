/* Run a function on a stack of a given size, above memory that faults.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_FIBER_H
#define FPENFORCE_FIBER_H

#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>

/* Return how many bytes of the stack were written.  */
static size_t
run_on_fiber (void (*function) (void), size_t size)
{
  const size_t guard = 1 << 20;
  char *area
      = mmap (0, guard + size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  char *stack = area + guard;
  if (mprotect (stack, size, PROT_READ | PROT_WRITE) != 0)
    __builtin_abort ();
  memset (stack, 0x5a, size);

  ucontext_t here, there;
  getcontext (&there);
  there.uc_stack = (stack_t){ .ss_sp = stack, .ss_size = size };
  there.uc_link = &here;
  makecontext (&there, function, 0);
  swapcontext (&here, &there);

  size_t untouched = 0;
  while (stack[untouched] == 0x5a)
    untouched++;
  munmap (area, guard + size);
  return size - untouched;
}

#endif
