/* Each call must reach the definition that it reaches without a bridge.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>

__attribute__ ((weak)) int absent (void), present (void);
static int by_reference (void) __attribute__ ((weakref ("present")));
int renamed (void) __asm__("present");
int versioned (void), wrapped (void), interposed (void);
__asm__(".symver versioned, versioned@OLD");

int __real_wrapped (void);
int
__wrap_wrapped (void)
{
  return 10 * __real_wrapped ();
}

int
main (void)
{
  printf ("%d %d %d ", absent ? absent () : 0, present (), by_reference ());
  printf ("%d %d %d ", renamed (), versioned (), wrapped ());
  printf ("%d\n", interposed ());
  return 0;
}
