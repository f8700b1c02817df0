/* Asm that depends on the frame, and asm that does not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

void *
stack_pointer (void)
{
  void *pointer;
  __asm__ volatile("mv %0, sp" : "=r"(pointer));
  return pointer;
}
/* { dg-final { declined stack_pointer asm-stack } } */

long
clobbers (long x)
{
  __asm__ volatile("mv s0, %0; add %0, %0, s0" : "+r"(x) : : "s0");
  return x;
}
/* { dg-final { declined clobbers frame-register } } */

long
loops (long x)
{
  __asm__ volatile("1: addi %0, %0, -1; bnez %0, 1b" : "+r"(x));
  return x;
}
/* { dg-final { repaired loops omitted } } */
