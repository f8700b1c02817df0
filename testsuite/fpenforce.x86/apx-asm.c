/* APX adds registers that the operands of an asm cannot use.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc>=14 } */
/* { dg-options "-O2 -mapxf -fomit-frame-pointer" } */

void
seven_of_the_old (const long *p)
{
  __asm__ volatile("incq %0" ::"r"(p[0]), "r"(p[1]), "r"(p[2]), "r"(p[3]),
                   "r"(p[4]), "r"(p[5]), "r"(p[6])
                   : "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15");
}
/* { dg-final { declined seven_of_the_old asm-registers } } */
