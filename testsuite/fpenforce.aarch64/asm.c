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
