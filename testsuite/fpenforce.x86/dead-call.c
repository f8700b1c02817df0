/* GCC still aligns the stack for a call that its RTL passes have removed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O1 -mno-red-zone -fno-tree-ccp -fno-tree-vrp -fno-tree-dominator-opts" } */

void few (int);
void many (int, int, int, int, int, int, int);

void
padded (unsigned x)
{
  if (((x << 4) + (x << 2)) & 1)
    many (1, 2, 3, 4, 5, 6, 7);
}
/* { dg-final { plain-has-lines padded {subq .8, %rsp} ... {addq .8, %rsp} } } */
/* { dg-final { repaired padded frameless-leaf } } */

/* Only arguments on the stack cause that.  */
void
empty (unsigned x)
{
  if (((x << 4) + (x << 2)) & 1)
    few (1);
}
/* { dg-final { untouched empty } } */
