/* A callee's repair does not reach a function that is left alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

/* GCC knows that this needs no aligned stack.  */
static __attribute__ ((noinline)) long
triple (long x)
{
  return 3 * x;
}
/* { dg-final { repaired triple omitted } } */

OPAQUE __attribute__ ((optimize ("omit-frame-pointer"))) void *
opts_out (long x, long *out)
{
  void *word;
  *out = triple (x);
  __asm__ volatile("mov (%%rsp),%0" : "=r"(word));
  return word;
}
/* { dg-final { exempt opts_out omit-attribute } } */

OPAQUE void *
is_declined (long x, long *out)
{
  void *word;
  *out = triple (x);
  __asm__ volatile("mov (%%rsp),%0" : "=r"(word));
  return word;
}
/* { dg-final { declined is_declined asm-stack } } */

int
main (int argc, char **argv)
{
  long out;
  EXPECT ((unsigned long)((char *)opts_out (argc, &out) - (char *)main) < 200);
  EXPECT ((unsigned long)((char *)is_declined (argc, &out) - (char *)main)
          < 200);
  return 0;
}
