/* Make perf ask the kernel for the top of the stack beside each call chain.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The kernel gives both, but no option of perf asks for both.  This library is
   preloaded into perf alone.  It changes each event's attribute in place, so
   that perf also writes the true one to its file.  */

#define _GNU_SOURCE 1

#include <dlfcn.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "perf/format.h"
#include "preload.h"

enum
{
  /* Enough for printf and strtod, where they have no frame pointer.  */
  STACK_BYTES = 1536,
  SYSCALL_ARGUMENTS = 6
};

/* A deferred chain would be in another record than its stack words.  */
#define FLAG_DEFER_CHAIN (UINT64_C (1) << 38)

static bool is_in_perf;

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

  const char *rest = strchr (list, ':');
  if (rest)
    setenv ("LD_PRELOAD", rest + 1, true);
  else
    unsetenv ("LD_PRELOAD");
}

/* Return whether ATTRIBUTE was changed.  */
static bool
ask_for_stack (struct perf_event_attr *attribute)
{
  if (!(attribute->sample_type & PERF_SAMPLE_CALLCHAIN)
      || (attribute->sample_type & PERF_SAMPLE_STACK_USER)
      || attribute->exclude_callchain_user)
    return false;
  attribute->sample_type |= PERF_SAMPLE_STACK_USER;
  attribute->sample_stack_user = STACK_BYTES;

  /* An older <linux/perf_event.h> has no name for this flag.  */
  uint64_t flags;
  char *field = (char *)attribute + ATTRIBUTE_FLAGS;
  memcpy (&flags, field, sizeof flags);
  flags &= ~FLAG_DEFER_CHAIN;
  memcpy (field, &flags, sizeof flags);
  return true;
}

static long
pass_on (long number, const long *arguments)
{
  long (*real) (long, ...);
  *(void **)&real = dlsym (RTLD_NEXT, "syscall");
  return real (number, arguments[0], arguments[1], arguments[2], arguments[3],
               arguments[4], arguments[5]);
}

/* If the kernel refuses our request, perf gets the answer to its own.  */
static long
open_event (const long *arguments)
{
  struct perf_event_attr *attribute;
  memcpy (&attribute, arguments, sizeof (void *));
  char original[PERF_ATTR_SIZE_VER3];
  memcpy (original, attribute, sizeof original);
  if (ask_for_stack (attribute))
    {
      long result = pass_on (SYS_perf_event_open, arguments);
      if (result >= 0)
        return result;
      memcpy (attribute, original, sizeof original);
    }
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
