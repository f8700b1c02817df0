/* Where an x87 value is missing, GCC loads a NaN after the prologue is made.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -w" } */

long double
forgets_to_return (void)
{
}
/* { dg-final { repaired forgets_to_return frameless-leaf } } */
