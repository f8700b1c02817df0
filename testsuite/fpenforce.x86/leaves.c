/* GCC drops the frame of a stackless leaf even under the distributions' flags.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -mavx2" } */

long
triple (long x)
{
  return 3 * x;
}
/* { dg-final { repaired triple frameless-leaf } } */
/* { dg-final { fast-path-grows triple 3 } } */

void
spins (volatile int *counter)
{
  for (;;)
    ++*counter;
}
/* { dg-final { repaired spins frameless-leaf } } */

/* Its vectors never reach the stack, so the frame must not be realigned.  */
typedef float vector __attribute__ ((vector_size (32)));
void
scales (vector *v, const vector *factor)
{
  *v *= *factor;
}
/* { dg-final { repaired scales frameless-leaf } } */
/* { dg-final { fast-path-grows scales 3 } } */

/* A leaf whose slow path alone saves a register is hoisted, not anchored.  */
long
saves_rarely (long x)
{
  if (__builtin_expect (x > 100, 0))
    __asm__ volatile("xor %%ebx, %%ebx" ::: "rbx");
  return x + 1;
}
/* { dg-final { repaired saves_rarely shrink-wrapped } } */
/* { dg-final { slow-path-only saves_rarely {%rbx} } } */

/* GCC gives the structure a stack slot, never uses it, and drops the frame. */
struct point
{
  int x, y, z;
};
int place (int, struct point);

int
swaps_arguments (struct point where, int what)
{
  return place (what, where);
}
/* { dg-final { repaired swaps_arguments frameless-leaf } } */
