/* i386's calling conventions: callee pops, register arguments, static chains.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-require runs:-m32 } */
/* { dg-options "-O2 -m32 -fno-pie -no-pie" } */

#include "test.h"

OPAQUE __attribute__ ((stdcall)) int
pops_arguments (int a, int b)
{
  return 5;
}
/* { dg-final { repaired pops_arguments frameless-leaf } } */

OPAQUE __attribute__ ((fastcall)) int
pops_early (int a, int b, int c)
{
  return a < 0 ? b : twice (c) + 1;
}
/* { dg-final { repaired pops_early shrink-wrapped } } */
/* { dg-final { has-lines pops_early {popl %ebp} ... {.cfi_def_cfa 4, 4} {ret \$4} } } */

struct triple
{
  int a, b, c;
};

OPAQUE __attribute__ ((regparm (3))) struct triple
returns_struct (int x)
{
  return (struct triple){ x, x, x + 1 };
}
/* { dg-final { repaired returns_struct frameless-leaf } } */

/* With no register left for it, the static chain is pushed first.  */
OPAQUE int
nests (int outer)
{
  OPAQUE __attribute__ ((regparm (3))) int inner (int a, int b, int c)
  {
    return a < 0 ? 0 : twice (a + b + c) + outer;
  }
  return inner (-1, 0, 0) + inner (1, 2, 3);
}
/* { dg-final { declined inner.0 static-chain } } */

OPAQUE __attribute__ ((force_align_arg_pointer, regparm (1))) int
realigns (int x)
{
  return x < 0 ? 0 : twice (x) + 1;
}
/* { dg-final { repaired realigns shrink-wrapped } } */

int
main (void)
{
  EXPECT (pops_arguments (0, 0) == 5 && returns_struct (2).c == 3);
  EXPECT (pops_early (-1, 2, 3) == 2 && pops_early (1, 2, 3) == 7);
  EXPECT (nests (1) == 13 && realigns (-1) == 0 && realigns (1) == 3);
  return 0;
}
