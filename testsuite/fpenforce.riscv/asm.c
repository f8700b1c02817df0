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

void
leaves (void)
{
  __asm__ volatile("li a0, 1; jal zero, elsewhere");
  __builtin_unreachable ();
}
/* { dg-final { declined leaves asm-stack } } */

void
returns_elsewhere (void *to)
{
  __asm__ volatile("mv ra, %0" ::"r"(to));
}
/* { dg-final { declined returns_elsewhere asm-stack } } */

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
  register long a7 __asm__("a7") = number;
  register long a0 __asm__("a0");
  __asm__ volatile("ecall" : "=r"(a0) : "r"(a7) : "memory");
  return a0;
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

long
loops (long x)
{
  __asm__ volatile("1: addi %0, %0, -1; bnez %0, 1b" : "+r"(x));
  return x;
}
/* { dg-final { repaired loops omitted } } */
