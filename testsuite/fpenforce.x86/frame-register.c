/* Functions that need %rbp for themselves build, and are named.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

OPAQUE long
clobbers (long x)
{
  __asm__("leaq 1(%0), %%rbp; addq %%rbp, %0" : "+r"(x) : : "rbp");
  return x;
}
/* { dg-final { declined clobbers frame-register } } */

OPAQUE long
binds (long x)
{
  register long held __asm__("rbp") = x;
  __asm__("addq %0, %0" : "+r"(held));
  return held;
}
/* { dg-final { declined binds frame-register } } */

OPAQUE void *
reads_callers (void)
{
  register void *frame __asm__("rbp");
  void *copy;
  __asm__ volatile("movq %1, %0" : "=r"(copy) : "r"(frame));
  return copy;
}
/* { dg-final { declined reads_callers frame-register } } */

int
main (void)
{
  EXPECT (clobbers (3) == 7 && binds (3) == 6);
  EXPECT (reads_callers () == __builtin_frame_address (0));
  return 0;
}
