/* The asm of everyday programs gets its frame, and no warning.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */
/* { dg-out-of-sight .fixup+0x0 .text.stub+0x0 aborts+0x0 } */

#include "test.h"

OPAQUE long
barrier (long *p)
{
  *p = 1;
  __asm__ volatile("lock; addl $0,0(%%rsp)" ::: "memory", "cc");
  return p[1];
}
/* { dg-final { repaired barrier omitted } } */

OPAQUE void
spin_lock (int *lock)
{
  __asm__ volatile("1: lock; decl %0; jns 3f\n"
                   "2: rep; nop; cmpl $0,%0; jle 2b; jmp 1b\n3:"
                   : "+m"(*lock)::"memory", "cc");
}
/* { dg-final { repaired spin_lock omitted } } */

OPAQUE unsigned
in_bytes (void)
{
  unsigned low;
  __asm__ volatile(".byte 0xf3, 0x90; .byte 0x0f, 0xa2; .word 0x310f"
                   : "=a"(low)
                   : "0"(0)
                   : "rbx", "rcx", "rdx");
  return low;
}
/* { dg-final { repaired in_bytes omitted } } */

/* One round of AES, for assemblers that lack it.  Not every processor can run
   it.  */
OPAQUE void
aes_in_bytes (void *block)
{
  __asm__ volatile("movdqu (%0), %%xmm4; .byte 0x66, 0x0f, 0x38, 0xdc, 0xe4\n"
                   "movdqu %%xmm4, (%0)" ::"r"(block)
                   : "xmm4", "memory");
}
/* { dg-final { repaired aes_in_bytes omitted } } */

OPAQUE long
skips_red_zone (void)
{
  long flags;
  __asm__ volatile(
      "// leave the red zone alone\n\t"
      "lea -128(%%rsp),%%rsp; pushfq; pop %0; lea 128(%%rsp),%%rsp"
      : "=r"(flags));
  return flags & 2;
}
/* { dg-final { repaired skips_red_zone omitted } } */

OPAQUE long
asserts (long x)
{
  if (x < 0)
    {
      __asm__ volatile("1: ud2; .pushsection bugs,\"a\"; .long 1b - ., %c0\n"
                       ".popsection" ::"i"(__LINE__));
      __asm__ volatile("");
      __builtin_unreachable ();
    }
  return x + 1;
}
/* { dg-final { repaired asserts omitted } } */

OPAQUE long
static_key (long x)
{
  __asm__ goto("1: .byte 0x0f,0x1f,0x44,0,0; .pushsection keys,\"a\"\n"
               ".balign 8; .long 1b - ., %l0 - .; .popsection" :: ::on);
  return x + 1;
on:
  return 3 * x;
}
/* { dg-final { repaired static_key omitted } } */

OPAQUE long
may_fault (const long *p)
{
  long value;
  __asm__("1: movq %1, %0\n2: .section .fixup,\"ax\"\n"
          "3: movq $-14, %0; jmp 2b; .previous\n"
          ".section faults,\"a\"; .long 1b - ., 3b - .; .previous"
          : "=r"(value)
          : "m"(*p));
  return value;
}
/* { dg-final { repaired may_fault omitted } } */

OPAQUE int
restartable (long *counter, void **slot)
{
  __asm__ goto(".pushsection sequences,\"aw\"; .balign 32\n"
               "3: .long 0, 0; .quad 1f, 2f - 1f, 4f; .popsection\n"
               "leaq 3b(%%rip), %%rax; movq %%rax, %1\n"
               "1: addq $1, %0\n"
               "2: .pushsection aborts,\"ax\"\n"
               ".byte 0x0f, 0xb9, 0x3d; .long 0x53053053\n"
               "4: jmp %l2; .popsection" ::"m"(*counter),
               "m"(*slot)
               : "rax", "memory", "cc"
               : aborted);
  return 0;
aborted:
  return -1;
}
/* { dg-final { repaired restartable omitted } } */

OPAQUE long
has_stub (long x)
{
  __asm__ volatile(".pushsection .text.stub,\"ax\"\nstub%=: ret\n.popsection"
                   :);
  return twice (x) + 1;
}
/* { dg-final { repaired has_stub omitted } } */

int
main (void)
{
  long words[2] = { 0, 5 };
  int lock = 1;
  void *slot;
  spin_lock (&lock);
  in_bytes ();
  EXPECT (barrier (words) == 5 && lock == 0 && skips_red_zone () == 2);
  EXPECT (asserts (1) == 2 && static_key (1) == 2 && may_fault (words) == 1);
  EXPECT (restartable (words, &slot) == 0 && has_stub (2) == 5);
  return 0;
}
