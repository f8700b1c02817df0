/* x29 is set before any body instruction and reloaded after the last.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

long step (long);
long ten (long, long, long, long, long, long, long, long, long, long);

long
leaf (long x, long y)
{
  return x * y + 3;
}
/* { dg-final { repaired leaf scheduled } } */
/* { dg-final { has-lines leaf {stp x29, x30.*} ... {mov x29, sp} {(mul|madd|mov).*} ... {ldp x29, x30.*} } } */

/* Without writeback, GCC 12 reloads the record before the other registers.  */
long
outgoing (long x)
{
  return ten (step (x), 0, 0, 0, 0, 0, 0, 0, 0, x) + x;
}
/* { dg-final { checker-says outgoing ok } } */
/* { dg-final { lacks-lines outgoing {ldp x29, x30.*} ... {ld[rp] x19.*} } } */

/* Saves that only the rare path needs stay on it.  The clobber names one,
   since each GCC allocates the others differently.  */
long
saves_rarely (long x)
{
  if (x < 0)
    return 0;
  x = step (x);
  if (__builtin_expect (x > 100, 0))
    {
      long a = step (x), b = step (a);
      __asm__ volatile("" ::: "x27");
      x += a * step (b) + b;
    }
  return x + 1;
}
/* { dg-final { repaired saves_rarely shrink-wrapped } } */
/* { dg-final { has-lines saves_rarely {mov x29, sp} {tbn?z .*} } } */
/* { dg-final { slow-path-only saves_rarely {st[rp] .*x27} } } */
