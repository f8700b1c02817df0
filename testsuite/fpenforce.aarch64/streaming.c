/* A function that switches the streaming mode gets its prologue from
   late_pro_and_epilogue.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc>=14 } */
/* { dg-options "-O2 -march=armv9-a+sme -momit-leaf-frame-pointer" } */

#include <arm_sme.h>

long step (long);

__arm_locally_streaming long
switches (long x)
{
  return x < 0 ? 0 : step (x) + 1;
}
/* Whether GCC alone gets this right depends on its version.  */
/* { dg-final { checker-says switches ok } } */

/* The switches are a body, though they come after register allocation.  */
__arm_locally_streaming void
only_switches (void)
{
}
/* { dg-final { repaired only_switches omitted } } */
