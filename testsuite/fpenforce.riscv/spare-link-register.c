/* Between its save and its reload, ra is one more register for the body.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -frename-registers -mcmodel=medany" } */

long counter;

void
counts (void)
{
  counter++;
}
/* { dg-final { repaired counts } } */

/* Not every version renames to ra above; here there is no other register.  */
void
has_only_ra (void)
{
  long value;
  __asm__ volatile("li %0, 1"
                   : "=r"(value)::"t0", "t1", "t2", "t3", "t4", "t5", "t6",
                     "a0", "a1", "a2", "a3", "a4", "a5", "a6", "a7", "s1",
                     "s2", "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10",
                     "s11");
  counter = value;
}
/* { dg-final { repaired has_only_ra } } */
/* { dg-final { has-lines has_only_ra {li ra, 1} ... {ld s0,.*} } } */
