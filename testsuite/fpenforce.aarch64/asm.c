/* Asm that depends on the frame, and asm that does not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -momit-leaf-frame-pointer" } */

void *
callers_frame (void)
{
  void *frame;
  __asm__ volatile("mov %0, x29" : "=r"(frame));
  return frame;
}
/* { dg-final { declined callers_frame asm-stack } } */

void
leaves (void)
{
  __asm__ volatile("mov x0, #1\n\tb elsewhere");
  __builtin_unreachable ();
}
/* { dg-final { declined leaves asm-stack } } */

void *
link_variable (void)
{
  register void *link __asm__("x30");
  return link;
}
/* { dg-final { declined link_variable asm-stack } } */

long
stack_variable (void)
{
  register long *top __asm__("sp");
  return *top;
}
/* { dg-final { declined stack_variable asm-stack } } */

static inline long
system_call (long number)
{
  register long x8 __asm__("x8") = number;
  register long x0 __asm__("x0");
  __asm__ volatile("svc 0" : "=r"(x0) : "r"(x8) : "memory");
  return x0;
}

void
restorer (void)
{
  system_call (139);
}
/* { dg-final { declined restorer asm-stack } } */

long
process_id (void)
{
  return system_call (172);
}
/* { dg-final { repaired process_id omitted } } */

void
calls (void)
{
  __asm__ volatile("bl elsewhere" ::: "x30");
}
/* { dg-final { checker-says calls ok } } */

void
traps (void)
{
  __asm__ volatile("brk #0x800");
  __builtin_unreachable ();
}
/* { dg-final { repaired traps omitted } } */

long
loops (long x)
{
  __asm__ volatile("1: subs %0, %0, #1; b.ne 1b // leaves sp alone"
                   : "+r"(x)
                   :
                   : "cc");
  return x;
}
/* { dg-final { repaired loops omitted } } */
