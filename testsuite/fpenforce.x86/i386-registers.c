/* An asm with seven register operands builds only without a frame pointer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -m32 -fno-pie -fomit-frame-pointer" } */

void
seven_inputs (const int *x)
{
  __asm__ volatile("incl %0" ::"r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]),
                   "r"(x[4]), "r"(x[5]), "r"(x[6]));
}
/* { dg-final { declined seven_inputs asm-registers } } */

void
clobbers_and_address (int *x, long long y)
{
  __asm__ volatile("incl %0" : "+m"(*x) : "A"(y) : "ebx", "ecx", "esi", "edi");
}
/* { dg-final { declined clobbers_and_address asm-registers } } */

void
variable_across (const int *x)
{
  register int held __asm__("esi");
  __asm__ volatile("incl %0" : "=r"(held));
  __asm__ volatile("incl %0" ::"r"(x[0]), "r"(x[1]), "r"(x[2]), "r"(x[3]),
                   "r"(x[4]), "r"(x[5]));
  __asm__ volatile("incl %0" ::"r"(held));
}
/* { dg-final { declined variable_across asm-registers } } */

/* Six fit, and an output can share with an input.  */
int
system_call (const int *x)
{
  int result;
  __asm__ volatile("int $0x80"
                   : "=a"(result)
                   : "0"(x[0]), "b"(x[1]), "c"(x[2]), "d"(x[3]), "S"(x[4]),
                     "D"(x[5]), "g"(8));
  return result;
}
/* { dg-final { repaired system_call omitted } } */
