/* Operands that a frame would change, though the text is harmless.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -momit-leaf-frame-pointer" } */

#include "test.h"

/* This assembles only while the local is at [sp].  */
OPAQUE long
takes_no_offset (long x)
{
  _Alignas(16) long slot[2] = { x, x };
  __asm__("ldar %0, %1" : "=r"(x) : "m"(slot[0]));
  return x;
}
/* { dg-final { declined takes_no_offset asm-stack } } */

OPAQUE long
says_so (long x)
{
  _Alignas(16) long slot[2] = { x, x };
  __asm__("ldar %0, %1" : "=r"(x) : "Q"(slot[0]));
  return x;
}
/* { dg-final { repaired says_so omitted } } */

OPAQUE long
takes_any_offset (long x)
{
  _Alignas(16) long slot[2] = { x, x };
  __asm__("ldr %0, %1" : "=r"(x) : "m"(slot[0]));
  return x;
}
/* { dg-final { repaired takes_any_offset omitted } } */

OPAQUE long *
tied_to_stack_pointer (void)
{
  register long *top __asm__("sp");
  long *copy;
  __asm__("" : "=r"(copy) : "0"(top));
  return copy;
}
/* { dg-final { declined tied_to_stack_pointer asm-stack } } */

int
main (void)
{
  EXPECT (takes_no_offset (1) + says_so (2) + takes_any_offset (3) == 6);
  return 0;
}
