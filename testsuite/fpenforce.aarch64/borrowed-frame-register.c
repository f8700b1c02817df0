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

FRAMED (borrows, "mov x9, x29; mov x29, %0; add %0, x29, 1; mov x29, x9")
/* { dg-final { declined borrows frame-register } } */

FRAMED (reads, "mov %0, x29")
/* { dg-final { untouched reads } } */
