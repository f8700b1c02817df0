/* The record holds ra and s0, and is complete before any other save.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

long step (long);

/* Before version 14, GCC saves only s0 here, in the slot where unwinders look
   for ra.  Later ones tear the frame down early.  */
long
leaf (long x)
{
  return x * 5;
}
/* { dg-final { repaired leaf } } */
/* { dg-final { has-lines leaf {sd ra,8\(sp\)} ... {addi s0,sp,16} } } */
/* { dg-final { has-lines leaf {sd s0,0\(sp\)} ... {addi s0,sp,16} } } */

long
saves_more (long x, long y)
{
  return step (x) * y + step (y) * x;
}
/* { dg-final { repaired saves_more scheduled } } */
/* { dg-final { has-lines saves_more {addi s0,sp,\d+} ... {sd s1,.*} ... {ld s1,.*} ... {ld s0,.*} } } */

/* A handler saves t0 to t2 between the two, so it has no true record.  */
void service (void);
__attribute__ ((interrupt)) void
handler (void)
{
  service ();
}
/* { dg-final { declined handler unusual-frame } } */
