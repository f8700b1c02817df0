/* A record brings the shadow stack and signing with it.  A leaf that sets
   those up works only because it has none.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require gcc>=12 } */
/* { dg-options "-O2 -momit-leaf-frame-pointer -fsanitize=shadow-call-stack -ffixed-x18 -mbranch-protection=pac-ret" } */

static long shadow[512];

__attribute__ ((noipa)) void
installs (long *p)
{
  __asm__ volatile("mov x18, %0" ::"r"(p));
}
/* { dg-final { declined installs asm-stack } } */

__attribute__ ((noipa)) void
installs_by_operand (long *p)
{
  register long *x18 __asm__("x18") = p;
  __asm__ volatile("" ::"r"(x18));
}
/* { dg-final { declined installs_by_operand asm-stack } } */

__attribute__ ((noipa)) void
resets_keys (void)
{
  __asm__ volatile("mov x0, #54; mov x1, #0; mov x8, #167; svc 0" ::
                       : "x0", "x1", "x8");
}
/* { dg-final { declined resets_keys asm-stack } } */

__attribute__ ((no_sanitize ("shadow-call-stack"))) int
main (void)
{
  installs (shadow + 1);
  installs_by_operand (shadow + 2);
  return 0;
}
