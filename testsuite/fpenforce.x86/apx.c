/* APX pairs pushes, and marks those that a pop will match.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc>=14 } */
/* { dg-options "-O2 -mapx-features=push2pop2,ppx" } */

/* The checker's decoder may be older than APX.  */
/* { dg-out-of-sight saves_many } */

long step (long);
volatile long sink;

void
saves_many (long x)
{
  if (__builtin_expect (x < 0, 1))
    return;
  long a = step (x), b = step (a), c = step (b), d = step (c);
  for (long i = step (d); i > 0; i--)
    a += step (b + i) * c + d;
  sink = a;
}
/* { dg-final { plain-has-lines saves_many .cfi_startproc {test.*} } } */
/* { dg-final { has-lines saves_many .cfi_startproc {push[pq] %rbp} ... {push2p .*} } } */
/* { dg-final { fast-path-grows saves_many 3 } } */
/* { dg-final { slow-path-only saves_many {%rbx} } } */
/* { dg-final { lacks-lines saves_many {pushp %rbp} ... {popq %rbp} } } */
/* { dg-final { lacks-lines saves_many {pushq %rbp} ... {popp %rbp} } } */
