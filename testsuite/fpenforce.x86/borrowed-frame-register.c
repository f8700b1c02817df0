/* An asm that takes the frame register without declaring it is named, even in
   a function that has its frame.  One that only reads or saves it is not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

long step (long);

#define FRAMED(name, text)                                                    \
  void name (long x)                                                          \
  {                                                                           \
    x = step (x);                                                             \
    __asm__ volatile(text : "+r"(x));                                         \
    step (x);                                                                 \
    __asm__ volatile("nop");                                                  \
  }

FRAMED (borrows, "push %%rbp; mov %0, %%rbp; add %%rbp, %0; pop %%rbp")
/* { dg-final { declined borrows frame-register } } */

FRAMED (swaps, "xchg %%rbp, %0; inc %%rbp; xchg %%rbp, %0")
/* { dg-final { declined swaps frame-register } } */

/* As coroutines do that copy their stacks.  */
FRAMED (moves_frame, "add %0, %%rsp; add %0, %%rbp")
/* { dg-final { declined moves_frame frame-register } } */

FRAMED (reads, "mov %%rbp, %0; cmp %0, %%rbp; mov %0, -8(%%rbp)")
/* { dg-final { untouched reads } } */
