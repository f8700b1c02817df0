/* Preload this to judge fpenforce_lost_caller at each instruction of an x86-64
   process, in its libraries and in generated code too.
   SPDX-License-Identifier: GPL-3.0-or-later

   The file $STEPPER_OUTPUT gets a line for each address at which the rule
   leaves the caller lost or adds a false one, and then the totals.  With
   STEPPER_WINDOW="MILLISECONDS STEPS", a thread is stepped once the process
   has run that long, and the process is ended after that many steps.  */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <time.h>
#include <unistd.h>
#include <x86intrin.h>

#include "fpenforce-floor.h"
#include "shadow-stack.h"

enum
{
  PAGE = 4096,
  PAGES_REMEMBERED = 251,
  MOST_MISSES = 1 << 16,
  LARGEST_FRAME = 1 << 20
};

static struct
{
  unsigned long judged;
  unsigned long cut;   /* The frame register points at no record.  */
  unsigned long plain; /* Of the others, the walk has the right caller...  */
  unsigned long ruled; /* ... or has it with the rule.  */
  unsigned long added_falsely;
} totals;

static struct miss
{
  uintptr_t pc;
  unsigned long lost, added_falsely;
} misses[MOST_MISSES];

static unsigned long steps_left;

/* Pages that could be read since the last system call.  */
static uintptr_t readable[PAGES_REMEMBERED];

static bool
readable_p (uintptr_t address)
{
  uintptr_t page = address | (PAGE - 1);
  uintptr_t *known = &readable[page / PAGE % PAGES_REMEMBERED];
  char byte;
  struct iovec to = { &byte, 1 }, from = { (void *)page, 1 };
  if (*known != page && process_vm_readv (getpid (), &to, 1, &from, 1, 0) != 1)
    return false;
  *known = page;
  return true;
}

static int
read_memory (void *to, size_t size, uint64_t address, void *context)
{
  (void)context;
  if (!address || !readable_p (address) || !readable_p (address + size - 1))
    return -1;
  memcpy (to, (const void *)address, size);
  return 0;
}

static struct miss *
miss_at (uintptr_t pc)
{
  for (size_t i = 0; i < MOST_MISSES; i++)
    {
      struct miss *miss = &misses[(pc + i) % MOST_MISSES];
      if (!miss->pc)
        miss->pc = pc;
      if (miss->pc == pc)
        return miss;
    }
  abort ();
}

static bool
outer_record_p (uintptr_t fp)
{
  for (size_t i = 0; i < depth; i++)
    if ((uintptr_t)(calls[i].slot - 1) == fp)
      return true;
  /* Calls from before the first step are not known.  */
  return fp - (uintptr_t)calls[0].slot < LARGEST_FRAME;
}

static void
judge (const struct call *call, uintptr_t pc, uintptr_t sp, uintptr_t fp)
{
  /* A runtime may have changed to another stack, or reused the slot.  */
  uintptr_t slot = (uintptr_t)call->slot;
  if (slot - sp > LARGEST_FRAME || *call->slot != call->return_address)
    return;

  bool framed = fp >= sp && fp < slot
                && ((const uintptr_t *)fp)[1] == call->return_address;
  bool cut = !framed && !outer_record_p (fp);
  uint64_t added = fpenforce_lost_caller (pc, sp, fp, read_memory, NULL);
  bool right = added == (framed ? 0 : call->return_address);

  totals.judged++;
  totals.cut += cut;
  totals.plain += framed;
  totals.ruled += right && !cut;
  if (added && !right)
    {
      totals.added_falsely++;
      miss_at (pc)->added_falsely++;
    }
  else if (!right && !cut)
    miss_at (pc)->lost++;
}

static void
write_results (void)
{
  const char *name = getenv ("STEPPER_OUTPUT");
  FILE *out = name ? fopen (name, "w") : NULL;
  if (!out)
    abort ();
  for (const struct miss *miss = misses; miss < misses + MOST_MISSES; miss++)
    if (miss->pc)
      {
        Dl_info place = { .dli_fname = "generated" };
        dladdr ((void *)miss->pc, &place);
        fprintf (out, "%s %lu %s %s %#lx\n", miss->lost ? "lost" : "false",
                 miss->lost + miss->added_falsely, basename (place.dli_fname),
                 place.dli_sname ? place.dli_sname : "?",
                 miss->pc - (uintptr_t)place.dli_fbase);
      }
  fprintf (out, "judged %lu cut %lu plain %lu ruled %lu false %lu\n",
           totals.judged, totals.cut, totals.plain, totals.ruled,
           totals.added_falsely);
  if (fclose (out) != 0)
    abort ();
}

static void
on_step (int signal, siginfo_t *info, void *context)
{
  (void)signal;
  (void)info;
  greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  /* A new thread inherits the flag, but there is one shadow stack.  */
  static pthread_t stepped;
  if (!stepped)
    stepped = pthread_self ();
  if (stepped != pthread_self ())
    {
      registers[REG_EFL] &= ~TRAP_FLAG;
      return;
    }

  int saved_errno = errno;
  follow_calls (registers);
  if (depth > 0)
    judge (&calls[depth - 1], registers[PC], registers[SP], registers[FP]);
  if (strncmp ((const char *)registers[PC], "\x0f\x05", 2) == 0)
    memset (readable, 0, sizeof readable);
  if (steps_left && --steps_left == 0)
    {
      write_results ();
      _exit (EXIT_SUCCESS);
    }
  errno = saved_errno;
}

/* Go needs its own stack for signals.  */
static void
handle (int signal, void (*handler) (int, siginfo_t *, void *))
{
  struct sigaction action
      = { .sa_sigaction = handler,
          .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESTART };
  sigfillset (&action.sa_mask);
  if (sigaction (signal, &action, NULL) != 0)
    abort ();
}

static void
open_window (int signal, siginfo_t *info, void *context)
{
  (void)signal;
  (void)info;
  handle (SIGTRAP, on_step);
  ((ucontext_t *)context)->uc_mcontext.gregs[REG_EFL] |= TRAP_FLAG;
}

/* Runtimes set their own handlers when they start, so this comes later.  */
static void
await_window (union sigval unused)
{
  (void)unused;
  handle (SIGVTALRM, open_window);
  struct itimerval soon = { .it_value.tv_usec = 20000 };
  setitimer (ITIMER_VIRTUAL, &soon, NULL);
}

__attribute__ ((constructor)) static void
start_stepping (void)
{
  char *window = getenv ("STEPPER_WINDOW");
  if (!window)
    {
      handle (SIGTRAP, on_step);
      __writeeflags (__readeflags () | TRAP_FLAG);
      return;
    }

  long milliseconds = strtol (window, &window, 10);
  steps_left = strtoul (window, NULL, 10);
  struct sigevent event = { .sigev_notify = SIGEV_THREAD,
                            .sigev_notify_function = await_window };
  struct itimerspec delay
      = { .it_value = { milliseconds / 1000, milliseconds % 1000 * 1000000 } };
  timer_t timer;
  if (timer_create (CLOCK_PROCESS_CPUTIME_ID, &event, &timer) != 0
      || timer_settime (timer, 0, &delay, NULL) != 0)
    abort ();
}

__attribute__ ((destructor)) static void
stop_stepping (void)
{
  __writeeflags (__readeflags () & ~TRAP_FLAG);
  write_results ();
}
