/* A function's name says what becomes of its call: "listed" ones get a bridge
   from the built-in list, "starred" ones only from bridge=*, and "kept" ones
   never.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <setjmp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>
#include <wchar.h>

struct big
{
  char bytes[100000];
};
long other (long), many (long, ...);
extern __thread long counter;

long
listed_call (const char *s)
{
  return strlen (s) + 1;
}
long
listed_tail_call (const wchar_t *s)
{
  return wcslen (s);
}
void
listed_copy (struct big *to, struct big *from)
{
  *to = *from;
}
void
listed_checked (char *to, char *from, long n, long room)
{
  __builtin___memcpy_chk (to, from, n, room);
}
long
listed_large_file (char *to)
{
  return pread64 (0, to, 1, 2);
}
long
listed_futex (int *word)
{
  return syscall (SYS_futex, word, 0, 0, 0);
}

long
starred_call (long x)
{
  return other (x) + 1;
}
long
starred_variadic (long x)
{
  return many (x, 1.0, 2) + 1;
}

long
kept_tail_call (long x)
{
  return other (x);
}
long
kept_stack_arguments (long x)
{
  return many (x, 1, 2, 3, 4, 5, 6, 7, 8) + 1;
}
long
kept_setjmp (jmp_buf place)
{
  return setjmp (place) ? 1 : 2;
}
long
kept_vfork (void)
{
  return vfork () + 1;
}
long
kept_context (ucontext_t *a, ucontext_t *b)
{
  return swapcontext (a, b) + 1;
}
long
kept_clone (void)
{
  return syscall (SYS_clone, 0, 0) + 1;
}
long
kept_any_system_call (long number)
{
  return syscall (number) + 1;
}
long
kept_thread_local (void)
{
  return counter;
}
long
kept_pointer (long (*f) (long))
{
  return f (1) + 1;
}
long
kept_own_function (const char *s)
{
  return kept_thread_local () + 1;
}
void *
kept_address (void)
{
  return strlen;
}
void
kept_abort (void)
{
  abort ();
}
long
kept_excluded (const char *s)
{
  return strlen (s) + 1;
}

__attribute__ ((optimize ("omit-frame-pointer"))) long
kept_opted_out (const char *s)
{
  return strlen (s) + 1;
}

long
kept_declined (const char *s)
{
  __asm__ volatile(".if 0\nno_such_instruction\n.endif");
  return strlen (s) + 1;
}
