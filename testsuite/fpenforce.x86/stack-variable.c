/* The stack pointer as a variable is shifted by a frame like any other use.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

register void **global_top __asm__("rsp");

OPAQUE void *
as_operand (void)
{
  register void **top __asm__("rsp");
  void *word;
  __asm__ volatile("movq (%1), %0" : "=r"(word) : "r"(top));
  return word;
}
/* { dg-final { declined as_operand asm-stack } } */

OPAQUE void *
in_plain_c (void)
{
  return *global_top;
}
/* { dg-final { declined in_plain_c asm-stack } } */

/* In these the text does not name it, yet its value gets out.  */
OPAQUE void *
tied_to_output (void)
{
  void **copy;
  __asm__("" : "=r"(copy) : "0"(global_top));
  return *copy;
}
/* { dg-final { declined tied_to_output asm-stack } } */

OPAQUE void *
in_fixed_register (void)
{
  void *word;
  __asm__("movq (%%rcx), %0" : "=r"(word) : "c"(global_top));
  return word;
}
/* { dg-final { declined in_fixed_register asm-stack } } */

/* Linux says in this way that an asm wants a frame.  */
OPAQUE long
only_listed (long x)
{
  __asm__ volatile("incq %0" : "+r"(x), "+r"(global_top));
  return x;
}
/* { dg-final { repaired only_listed omitted } } */

int
main (void)
{
  EXPECT ((unsigned long)((char *)as_operand () - (char *)main) < 200);
  EXPECT ((unsigned long)((char *)in_plain_c () - (char *)main) < 200);
  EXPECT ((unsigned long)((char *)tied_to_output () - (char *)main) < 200);
  EXPECT ((unsigned long)((char *)in_fixed_register () - (char *)main) < 200);
  EXPECT (only_listed (1) == 2);
  return 0;
}
