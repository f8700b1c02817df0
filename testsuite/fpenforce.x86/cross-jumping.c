/* -Os merges equal tails.  Those of the fast and slow paths must stay apart.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-Os" } */

long step (long);
long finish (long);
volatile long sink;

/* One "pop; ret" cannot describe %rbx both as saved and as untouched.  */
void
two_returns (long x, long *flag)
{
  if (x < 0)
    {
      *flag = 2;
      return;
    }
  long first = step (x);
  sink = first + step (first);
}
/* { dg-final { repaired two_returns shrink-wrapped } } */
/* { dg-final { has-lines two_returns ret ... ret } } */

/* Sharing the "jmp finish" would need a jump from outside the frame.  */
long
two_tail_calls (long x)
{
  if (x < 0)
    return finish (x);
  volatile long local = step (x);
  return finish (local);
}
/* { dg-final { checker-says two_tail_calls ok } } */

/* The two pops must not be merged above the branch either.  */
long
return_or_tail_call (long x)
{
  if (x > 9)
    return step (x) + 1;
  if (x & 1)
    return finish (x);
  return x;
}
/* { dg-final { repaired return_or_tail_call shrink-wrapped } } */
