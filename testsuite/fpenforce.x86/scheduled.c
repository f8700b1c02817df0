/* The scheduler moves body instructions across the setup and the teardown.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

double consume (double, long);

double
starts_early (double x, double y, const long *table)
{
  return consume (x / y, table[1] * table[2]) + 2;
}
/* { dg-final { repaired starts_early scheduled } } */
/* { dg-final { fast-path-grows starts_early 0 } } */
/* { dg-final { has-lines starts_early .cfi_startproc {pushq %rbp} {.cfi.*} {.cfi.*} {movq %rsp, %rbp} } } */

long produce (void);

long
ends_late (void)
{
  return produce () * 77 + 5;
}
/* { dg-final { plain-has-lines ends_late {popq %rbp} ... {(add|imul|lea).*} } } */
/* { dg-final { repaired ends_late scheduled } } */
/* { dg-final { has-lines ends_late {popq %rbp} {.cfi_restore 6} {.cfi_def_cfa 7, 8} ret } } */
