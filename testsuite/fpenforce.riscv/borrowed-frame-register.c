/* An asm that takes the frame register without declaring it is named, even in
   a function that has its frame.  One that only reads or saves it is not.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fno-schedule-insns -fno-schedule-insns2" } */

long step (long);

#define FRAMED(name, text)                                                    \
  void name (long x)                                                          \
  {                                                                           \
    x = step (x);                                                             \
    __asm__ volatile(text : "+r"(x));                                         \
    step (x);                                                                 \
    __asm__ volatile("nop");                                                  \
  }

FRAMED (borrows, "mv t0, s0; mv s0, %0; addi %0, s0, 1; mv s0, t0")
/* { dg-final { declined borrows frame-register } } */

FRAMED (reads, "mv %0, s0")
/* { dg-final { checker-says reads ok } } */
