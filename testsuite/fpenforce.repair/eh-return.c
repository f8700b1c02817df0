/* The way out of an unwinder's own functions, such as _Unwind_Resume.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

static volatile long no_offset, visits;

/* Without an offset, and with the caller as its handler, this just returns. */
OPAQUE void
resumes (long offset)
{
  __builtin_unwind_init ();
  visits++;
  __builtin_eh_return (offset, __builtin_return_address (0));
}
/* { dg-final { checker-says resumes ok } } */

/* From GCC 14 on, AArch64 chooses between the two ways after the teardown.  */
OPAQUE void
may_resume (long offset, int wanted)
{
  __builtin_unwind_init ();
  visits = twice (visits);
  if (wanted)
    __builtin_eh_return (offset, __builtin_return_address (0));
}
/* { dg-final { checker-says may_resume ok } } */

int
main (void)
{
  resumes (no_offset);
  may_resume (no_offset, 0);
  may_resume (no_offset, 1);
  EXPECT (visits == 4);
  return 0;
}
