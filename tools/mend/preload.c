/* Make perf ask the kernel for what mending needs.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The kernel gives a call chain and the top of the stack in one sample, but no
   option of perf asks for both.  This library is preloaded into perf alone.
   It changes each event's attribute in place, so that perf also writes the
   true one to its file.  */

#define _GNU_SOURCE 1

#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "perf/sample.h"
#include "preload.h"

enum
{
  SYSCALL_ARGUMENTS = 6
};

/* If the user has chosen registers, only those of the stack are added.  */
#if defined __aarch64__
#define OUR_REGISTERS REGISTERS_OF_AARCH64
#define STACK_REGISTERS (UINT64_C (7) << 29)
#elif defined __x86_64__
#define OUR_REGISTERS REGISTERS_OF_X86_64
#define STACK_REGISTERS (UINT64_C (3) << 6)
#else
#define OUR_REGISTERS REGISTERS_OF_I386
#define STACK_REGISTERS (UINT64_C (3) << 6)
#endif

/* An older <linux/perf_event.h> has no name for this.  */
#define FLAG_DEFER_CHAIN (UINT64_C (1) << 38)

static bool is_in_perf;
static uint32_t stack_size;

/* We are first in LD_PRELOAD, and a colon follows if it was set before.  */
static void __attribute__ ((constructor)) leave_environment (void)
{
  const char *list = getenv ("LD_PRELOAD");
  /* Some distributions wrap perf in a script, which must pass us on.  */
  is_in_perf = list && strstr (program_invocation_short_name, "perf");
  if (!is_in_perf)
    return;
  if (getenv (PROBE_VARIABLE))
    _exit (PROBE_ANSWER);

  const char *size = getenv (STACK_VARIABLE);
  if (size)
    stack_size = (uint32_t)strtoul (size, NULL, 10);
  unsetenv (STACK_VARIABLE);

  const char *rest = strchr (list, ':');
  if (rest)
    setenv ("LD_PRELOAD", rest + 1, true);
  else
    unsetenv ("LD_PRELOAD");
}

static uint64_t
flags_of (const struct perf_event_attr *attribute)
{
  uint64_t flags;
  memcpy (&flags, (const char *)attribute + ATTRIBUTE_FLAGS, sizeof flags);
  return flags;
}

static void
set_flags (struct perf_event_attr *attribute, uint64_t flags)
{
  memcpy ((char *)attribute + ATTRIBUTE_FLAGS, &flags, sizeof flags);
}

/* perf makes up the samples of --off-cpu itself, and gives up on any field
   that it cannot fill.  */
static bool
can_have_stack (const struct perf_event_attr *attribute)
{
  return (attribute->sample_type & PERF_SAMPLE_CALLCHAIN)
         && !attribute->exclude_callchain_user
         && !is_bpf_output (attribute->type, attribute->config);
}

static void
ask_for_stack (struct perf_event_attr *attribute)
{
  if (!can_have_stack (attribute)
      || (attribute->sample_type & PERF_SAMPLE_STACK_USER))
    return;
  attribute->sample_type |= PERF_SAMPLE_STACK_USER;
  attribute->sample_stack_user = stack_size;
  /* A precise event may get registers and words of an earlier moment than its
     chain.  perf makes its default event precise unasked.  */
  if (attribute->type == PERF_TYPE_HARDWARE)
    attribute->precise_ip = 0;
  if (!attribute->precise_ip || attribute->type == PERF_TYPE_SOFTWARE)
    {
      attribute->sample_type |= PERF_SAMPLE_REGS_USER;
      attribute->sample_regs_user
          |= attribute->sample_regs_user ? STACK_REGISTERS : OUR_REGISTERS;
    }
  /* A deferred chain would be in another record than its stack words.  */
  set_flags (attribute, flags_of (attribute) & ~FLAG_DEFER_CHAIN);
}

static long
pass_on (long number, const long *arguments)
{
  long (*real) (long, ...);
  *(void **)&real = dlsym (RTLD_NEXT, "syscall");
  return real (number, arguments[0], arguments[1], arguments[2], arguments[3],
               arguments[4], arguments[5]);
}

/* If the kernel refuses, perf gets the answer to its own request.  */
static long
open_event (const long *arguments)
{
  struct perf_event_attr *attribute;
  memcpy (&attribute, arguments, sizeof (void *));
  char original[PERF_ATTR_SIZE_VER3];
  memcpy (original, attribute, sizeof original);
  ask_for_stack (attribute);
  long result = pass_on (SYS_perf_event_open, arguments);
  if (result >= 0 || memcmp (attribute, original, sizeof original) == 0)
    return result;
  memcpy (attribute, original, sizeof original);
  return pass_on (SYS_perf_event_open, arguments);
}

long
syscall (long number, ...)
{
  long arguments[SYSCALL_ARGUMENTS];
  va_list list;
  va_start (list, number);
  for (int i = 0; i < SYSCALL_ARGUMENTS; i++)
    arguments[i] = va_arg (list, long);
  va_end (list);
  return is_in_perf && number == SYS_perf_event_open
             ? open_event (arguments)
             : pass_on (number, arguments);
}
