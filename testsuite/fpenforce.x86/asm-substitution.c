/* The assembler puts the stack pointer in the place of a parameter.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

OPAQUE void *
after_ampersand (void)
{
  void *word;
  __asm__(".irp R,%%rsp\n mov (&R),%0\n .endr" : "=r"(word));
  return word;
}
/* { dg-final { declined after_ampersand asm-stack } } */

OPAQUE void *
by_bare_name (void)
{
  void *word;
  __asm__(".altmacro\n .irp R,sp\n mov (%%r&R),%0\n .endr\n .noaltmacro"
          : "=r"(word));
  return word;
}
/* { dg-final { declined by_bare_name asm-stack } } */

int
main (void)
{
  EXPECT ((unsigned long)((char *)after_ampersand () - (char *)main) < 200);
  EXPECT ((unsigned long)((char *)by_bare_name () - (char *)main) < 200);
  return 0;
}
