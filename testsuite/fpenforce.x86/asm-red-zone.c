/* Losing a register must not make a leaf spill under an asm that pushes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

/* The asm leaves %rbp as the only register that X can stay in.  */
OPAQUE long
holds_across_push (long x)
{
  __asm__ volatile("pushq $0; pushq $0; popq %%rax; popq %%rax" ::
                       : "rax", "rbx", "rcx", "rdx", "rsi", "rdi", "r8", "r9",
                         "r10", "r11", "r12", "r13", "r14", "r15");
  return x;
}
/* { dg-final { repaired holds_across_push omitted } } */

int
main (void)
{
  EXPECT (holds_across_push (99) == 99);
  return 0;
}
