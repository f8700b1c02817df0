/* The Microsoft ABI, and its hot-patchable prologue.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */

#include "test.h"

OPAQUE __attribute__ ((ms_abi)) long
calls_sysv (long x, long y)
{
  return x < 0 ? y : twice (x) + twice (y);
}
/* { dg-final { checker-says calls_sysv ok } } */

OPAQUE __attribute__ ((ms_abi)) long
ms_leaf (long x)
{
  return x - 1;
}
/* { dg-final { repaired ms_leaf frameless-leaf } } */

OPAQUE __attribute__ ((ms_hook_prologue)) long
patchable (long x)
{
  return x < 0 ? 0 : twice (x) + 1;
}
/* { dg-final { exempt patchable ms-hook-prologue } } */

int
main (void)
{
  EXPECT (calls_sysv (-1, 3) == 3 && calls_sysv (1, 3) == 8);
  EXPECT (ms_leaf (1) == 0 && patchable (-1) == 0 && patchable (1) == 3);
  return 0;
}
