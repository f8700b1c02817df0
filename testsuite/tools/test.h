/* What the compiler's test inputs share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_TEST_H
#define FPENFORCE_TEST_H

/* Compiled as written, and called as declared.  */
#define OPAQUE __attribute__ ((noipa))

#define RARELY(condition) __builtin_expect (!!(condition), 0)
#define EXPECT(condition) ((condition) ? (void)0 : __builtin_abort ())

/* Something to call.  */
OPAQUE __attribute__ ((unused)) static long
twice (long x)
{
  return 2 * x;
}

#endif
