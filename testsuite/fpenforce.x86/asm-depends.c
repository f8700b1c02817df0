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

/* The first word of a statement is not always its mnemonic.  */
OPAQUE long
jumps_behind_prefix (long x)
{
  __asm__ volatile("incq %%rdi; %{disp32%} jmp %P0" ::"X"(twice), "D"(x));
  __builtin_unreachable ();
}
/* { dg-final { declined jumps_behind_prefix asm-stack } } */

long (*table[]) (long) = { 0, twice };

OPAQUE long
jumps_through_table (long x)
{
  __asm__ volatile("jmp *(%0,%1,8)" ::"r"(table), "r"(1L), "D"(x));
  __builtin_unreachable ();
}
/* { dg-final { declined jumps_through_table asm-stack } } */

/* A macro may even take the name of an instruction.  */
__asm__(".macro clc; ret; .endm");

OPAQUE long
returns_by_macro (long x)
{
  __asm__ volatile("clc" ::"a"(x));
  return 0;
}
/* { dg-final { declined returns_by_macro asm-stack } } */

/* Whatever comes next in the file would run with the frame still there.  */
OPAQUE void
runs_off_its_end (void)
{
  __asm__ volatile("incq %rdi");
  __builtin_unreachable ();
}
/* { dg-final { declined runs_off_its_end asm-stack } } */

long side_door (void);

OPAQUE long
has_side_door (void)
{
  long x;
  __asm__ volatile("side_door: movl $9, %k0" : "=a"(x));
  return x;
}
/* { dg-final { declined has_side_door asm-stack } } */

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
  EXPECT (jumps_behind_prefix (3) == 8 && jumps_through_table (5) == 10);
  EXPECT (returns_by_macro (3) == 3 && side_door () == 9);
  EXPECT (in_main_p (reads_top ()) && in_main_p (pops_top ()));
  EXPECT (in_main_p (reads_top_early (0)));
  return 0;
}
