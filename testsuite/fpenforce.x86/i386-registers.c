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

/* No input can share a register with an output.  */
int
fixed_operands (int s, int d, int b)
{
  int x, y, z, t;
  __asm__("incl %0"
          : "=a"(x), "=c"(y), "=d"(z), "=&r"(t)
          : "S"(s), "D"(d), "b"(b));
  return x + y + z + t;
}
/* { dg-final { declined fixed_operands asm-registers } } */

/* The only two neighbours left are %edi and %ebp.  */
void
pair (long long v, int b, int d, int s)
{
  __asm__ volatile("incl %1" ::"r"(v), "b"(b), "d"(d), "S"(s));
}
/* { dg-final { declined pair asm-registers } } */

/* The operands in memory share the registers of the pointers.  */
void
pointers_and_memory (int *r, int *a, int *b)
{
  int t;
  __asm__ volatile("movl (%3), %0; addl (%4), %0; movl %0, (%2)"
                   : "=&r"(t), "=m"(*r)
                   : "r"(r), "r"(a), "r"(b), "m"(*a), "m"(*b));
}
/* { dg-final { repaired pointers_and_memory omitted } } */

/* Six fit, and an output can share with an input.  */
int
system_call (const int *x)
{
  int result;
  __asm__ volatile("int $0x80"
                   : "=a"(result)
                   : "0"(192), "b"(x[1]), "c"(x[2]), "d"(x[3]), "S"(x[4]),
                     "D"(x[5]), "g"(8));
  return result;
}
/* { dg-final { repaired system_call omitted } } */
