/* A SIGPROF sampler for x86-64 that puts back the caller that a walk loses.
   SPDX-License-Identifier: GPL-3.0-or-later

   Link this file into a program with one thread, and -rdynamic for the
   names.  At exit, the file $SAMPLER_OUTPUT (default: sampler.folded) gets a
   line for each sample, in the form that flamegraph.pl reads.  */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <sys/uio.h>
#include <ucontext.h>
#include <unistd.h>

#include <fpenforce-floor.h>

enum
{
  INTERVAL_MICROSECONDS = 1000,
  MOST_SAMPLES = 1 << 15,
  MOST_FRAMES = 32,
  PAGE = 4096
};

struct frame_record
{
  const struct frame_record *caller;
  uint64_t return_address;
};

struct sample
{
  uint64_t addresses[MOST_FRAMES];
  int depth;
};

static struct sample samples[MOST_SAMPLES];
static volatile sig_atomic_t taken, recovered;
static uintptr_t stack_start, stack_end;

/* Code without frame pointers may keep anything in %rbp.  */
static bool
record_p (const struct frame_record *record, uintptr_t lowest)
{
  uintptr_t address = (uintptr_t)record;
  return address >= lowest && address <= stack_end - sizeof *record
         && address % sizeof (uint64_t) == 0;
}

/* The rule may ask for any address, so let the kernel copy: it fails where
   memcpy would crash.  CONTEXT is the page last read, which saves most calls.
 */
static int
read_safely (void *to, size_t size, uint64_t address, void *context)
{
  uint64_t *readable = context;
  if (address && address / PAGE == *readable && address % PAGE + size <= PAGE)
    {
      memcpy (to, (const void *)address, size);
      return 0;
    }

  int saved_errno = errno;
  struct iovec local = { to, size }, remote = { (void *)address, size };
  ssize_t copied = process_vm_readv (getpid (), &local, 1, &remote, 1, 0);
  errno = saved_errno;
  if (copied != (ssize_t)size)
    return -1;
  *readable = address / PAGE;
  return 0;
}

static void
take_sample (int signal, siginfo_t *info, void *context)
{
  (void)signal;
  (void)info;
  const greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  uint64_t pc = registers[REG_RIP], sp = registers[REG_RSP],
           fp = registers[REG_RBP];
  if (taken == MOST_SAMPLES || sp < stack_start || sp >= stack_end)
    return;

  struct sample *sample = &samples[taken++];
  sample->addresses[sample->depth++] = pc;

  /* This is all that the rule adds to an ordinary frame-pointer walk.  */
  uint64_t page = UINT64_MAX;
  uint64_t caller = fpenforce_lost_caller (pc, sp, fp, read_safely, &page);
  if (caller)
    {
      sample->addresses[sample->depth++] = caller;
      recovered++;
    }

  for (const struct frame_record *record = (const struct frame_record *)fp;
       record_p (record, sp) && sample->depth < MOST_FRAMES;
       record = record->caller)
    {
      sample->addresses[sample->depth++] = record->return_address;
      sp = (uintptr_t)(record + 1);
    }
}

static _Noreturn void
die (const char *what)
{
  perror (what);
  _Exit (EXIT_FAILURE);
}

static void
set_interval (long microseconds)
{
  struct itimerval timer = { { 0, microseconds }, { 0, microseconds } };
  if (setitimer (ITIMER_PROF, &timer, NULL) != 0)
    die ("sampler: setitimer");
}

static void
find_stack (void)
{
  pthread_attr_t attributes;
  void *start;
  size_t size;
  if (pthread_getattr_np (pthread_self (), &attributes) != 0
      || pthread_attr_getstack (&attributes, &start, &size) != 0)
    die ("sampler: cannot find the stack");
  pthread_attr_destroy (&attributes);
  stack_start = (uintptr_t)start;
  stack_end = stack_start + size;
}

__attribute__ ((constructor)) static void
start_sampling (void)
{
  find_stack ();
  /* A sandbox may forbid the reader's system call.  */
  uint64_t word, page = UINT64_MAX;
  if (read_safely (&word, sizeof word, (uintptr_t)&stack_end, &page) != 0)
    fputs ("sampler: process_vm_readv fails; callers will be lost\n", stderr);
  struct sigaction action
      = { .sa_sigaction = take_sample, .sa_flags = SA_SIGINFO | SA_RESTART };
  if (sigaction (SIGPROF, &action, NULL) != 0)
    die ("sampler: sigaction");
  set_interval (INTERVAL_MICROSECONDS);
}

static void
write_sample (FILE *out, const struct sample *sample)
{
  for (int i = sample->depth - 1; i >= 0; i--)
    {
      /* A return address may be just past the end of its function.  */
      const void *address = (const void *)(sample->addresses[i] - (i > 0));
      Dl_info symbol;
      bool named = dladdr (address, &symbol) && symbol.dli_sname;
      fputs (named ? symbol.dli_sname : "[unknown]", out);
      fputs (i > 0 ? ";" : " 1\n", out);
    }
}

__attribute__ ((destructor)) static void
stop_sampling (void)
{
  set_interval (0);
  const char *name = getenv ("SAMPLER_OUTPUT");
  if (!name)
    name = "sampler.folded";

  FILE *out = fopen (name, "w");
  if (!out)
    die (name);
  for (int i = 0; i < taken; i++)
    write_sample (out, &samples[i]);
  if (fclose (out) != 0)
    die (name);
  fprintf (stderr,
           "sampler: %d samples in %s; the rule recovered %d callers\n", taken,
           name, recovered);
}
