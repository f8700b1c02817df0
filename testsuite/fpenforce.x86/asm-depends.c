/* Asm that works only because GCC makes no frame must keep working.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "test.h"

OPAQUE long
returns_itself (void)
{
  __asm__ volatile("movl $6, %eax\n\trep ret");
  __builtin_unreachable ();
}
/* { dg-final { declined returns_itself asm-stack } } */

OPAQUE long
returns_in_hex (void)
{
  __asm__ volatile("movl $7, %eax; .byte 0xc3");
  __builtin_unreachable ();
}
/* { dg-final { declined returns_in_hex asm-stack } } */

OPAQUE long
jumps_away (long x)
{
  __asm__ volatile("incq %%rdi; jmp %P0" ::"X"(twice));
  __builtin_unreachable ();
}
/* { dg-final { declined jumps_away asm-stack } } */

OPAQUE void *
reads_top (void)
{
  void *top;
  __asm__ volatile("movq (%%rsp), %0" : "=r"(top));
  return top;
}
/* { dg-final { declined reads_top asm-stack } } */

OPAQUE void *
pops_top (void)
{
  void *top;
  __asm__ volatile("popq %0; pushq %0" : "=r"(top));
  return top;
}
/* { dg-final { declined pops_top asm-stack } } */

OPAQUE void *
reads_top_early (long x)
{
  void *top;
  if (x)
    return (void *)(twice (x) + 1);
  __asm__ volatile("movq (%%rsp), %0" : "=r"(top));
  return top;
}
/* { dg-final { declined reads_top_early asm-stack } } */

OPAQUE long
describes_push (long x)
{
  __asm__ volatile("pushfq; .cfi_adjust_cfa_offset 8; "
                   "popq %0; .cfi_adjust_cfa_offset -8"
                   : "=r"(x));
  return x & 2;
}
/* { dg-final { declined describes_push asm-stack } } */

/* Its one push aligns the stack only if nothing else was pushed.  */
OPAQUE void
aligns_for_call (void)
{
  __asm__ volatile("pushq %%rax; call %P0; popq %%rax" ::"X"(twice) : "rax");
}
/* { dg-final { declined aligns_for_call asm-stack } } */

static int
in_main_p (void *address)
{
  int main (void);
  return (unsigned long)((char *)address - (char *)main) < 1000;
}

int
main (void)
{
  EXPECT (returns_itself () == 6 && returns_in_hex () == 7);
  EXPECT (jumps_away (3) == 8 && describes_push (0) == 2);
  EXPECT (in_main_p (reads_top ()) && in_main_p (pops_top ()));
  EXPECT (in_main_p (reads_top_early (0)));
  return 0;
}
