/* An asm that calls gets a frame, and the alignment that it had without one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer -mno-red-zone" } */
/* { dg-out-of-sight alignment } */

#include "test.h"

/* The caller's stack pointer, modulo 16.  */
__asm__(".text; .type alignment, @function\n"
        "alignment: lea 8(%rsp), %rax; and $15, %eax; ret\n"
        ".size alignment, . - alignment");

/* Each has a twin that GCC compiles alone.  */
#define TWINS(name, ...)                                                      \
  OPAQUE long name (long x) __VA_ARGS__ OPAQUE                                \
      __attribute__ ((optimize ("omit-frame-pointer"))) long name##_alone (   \
          long x) __VA_ARGS__

TWINS (bare, {
  __asm__ volatile("call alignment" : "=a"(x));
  return x;
})
/* { dg-final { repaired bare omitted } } */

TWINS (saves_one, {
  __asm__ volatile("call alignment" : "=a"(x)::"rbx");
  return x;
})
/* { dg-final { repaired saves_one omitted } } */

TWINS (pushes, {
  __asm__ volatile("push %0; call alignment; pop %%rdx" : "+a"(x)::"rdx");
  return x;
})
/* { dg-final { repaired pushes omitted } } */

TWINS (on_both_paths, {
  long before, after;
  __asm__ volatile("call alignment" : "=a"(before));
  if (x == 0)
    return before;
  twice (x);
  __asm__ volatile("call alignment" : "=a"(after));
  return 16 * before + after;
})
/* { dg-final { repaired on_both_paths omitted } } */

/* GCC takes this for a leaf, so its callers do not align the stack for it.  */
static __attribute__ ((noinline)) long
seems_a_leaf (void)
{
  long found;
  __asm__ volatile("call alignment" : "=a"(found));
  return found;
}

TWINS (calls_seeming_leaf, { return seems_a_leaf () + 1; })
/* { dg-final { repaired calls_seeming_leaf omitted } } */
/* { dg-final { plain-has-lines calls_seeming_leaf .cfi_startproc {call seems_a_leaf} } } */

/* There is no one place after it to undo the padding.  */
OPAQUE long
jumps_afterwards (void)
{
  __asm__ goto("call alignment; test %%eax, %%eax; jz %l0" ::
                   : "rax"
               : aligned);
  return 8;
aligned:
  return 0;
}
/* { dg-final { declined jumps_afterwards asm-stack } } */

int
main (void)
{
  EXPECT (bare (0) == 8 && bare_alone (0) == 8);
  EXPECT (saves_one (0) == saves_one_alone (0));
  EXPECT (pushes (0) == pushes_alone (0));
  EXPECT (on_both_paths (0) == on_both_paths_alone (0));
  EXPECT (on_both_paths (1) == on_both_paths_alone (1));
  EXPECT (calls_seeming_leaf (0) == 1 && calls_seeming_leaf_alone (0) == 1);
  EXPECT (jumps_afterwards () == 8);
  return 0;
}
