/* Code that complies already is left exactly as it is.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O0" } */

long step (long);

long
calls (long x)
{
  return x < 0 ? 0 : step (x) + 1;
}
/* { dg-final { untouched calls } } */

/* The NOP of -O0 is no body.  */
void
does_nothing (void)
{
}
/* { dg-final { checker-says does_nothing ok } } */

/* Nothing follows the prologue.  */
void
never_runs (void)
{
  __builtin_unreachable ();
}
/* { dg-final { checker-says never_runs ok } } */
