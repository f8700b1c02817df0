/* Signing the return address does not give a function a body.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -fomit-frame-pointer -mbranch-protection=pac-ret+leaf" } */

long target (long);

void
does_nothing (void)
{
}
/* { dg-final { untouched does_nothing } } */

long
forwards (long x)
{
  return target (x);
}
/* { dg-final { untouched forwards } } */
/* { dg-final { has-lines forwards {.*paciasp} ... {.*autiasp} } } */

long
computes (long x)
{
  return x + 5;
}
/* { dg-final { repaired computes omitted } } */
