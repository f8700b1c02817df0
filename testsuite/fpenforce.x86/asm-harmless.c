/* Asm that a frame cannot disturb is no reason to give up.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

long step (long);

void
hides_call (void)
{
  __asm__ volatile("call notify" ::: "rax", "rcx", "rdx", "rsi", "rdi");
}
/* { dg-final { repaired hides_call frameless-leaf } } */

long
reads_flags (void)
{
  long flags;
  __asm__ volatile("pushfq; popq %0; popcntq %0, %0" : "=r"(flags));
  return flags;
}
/* { dg-final { repaired reads_flags frameless-leaf } } */

long
only_mentions (long x)
{
  __asm__ volatile("incq %0 # not %%rsp, and no ret\n\t"
                   ".pushsection .rodata; .string \"ret; %%rbp\"; .popsection"
                   : "+r"(x));
  return x;
}
/* { dg-final { repaired only_mentions frameless-leaf } } */

long
jumps_locally (long x)
{
  __asm__ goto(".Lagain%=: decq %0; jg .Lagain%=; jl 1f; jmp %l[zero]; 1:"
               :
               : "r"(x)
               :
               : zero);
  return 1;
zero:
  return 0;
}
/* { dg-final { repaired jumps_locally frameless-leaf } } */

/* This asm runs inside GCC's own frame, which hoisting does not shift.  */
long
names_stack_on_slow_path (long x)
{
  if (x < 0)
    return 0;
  x = step (x);
  __asm__ volatile("addq %%rsp, %0" : "+r"(x));
  return x;
}
/* { dg-final { repaired names_stack_on_slow_path shrink-wrapped } } */
