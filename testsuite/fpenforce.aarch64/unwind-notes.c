/* A large frame's unwind notes sit on a barrier that emits no code.  They must
   follow the reload of the record, wherever that is moved.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

long step (long);

long
large_frame (long x)
{
  volatile unsigned char bytes[1 << 20];
  bytes[x] = 3;
  return step (bytes[x]);
}
/* { dg-final { repaired large_frame scheduled } } */
/* { dg-final { has-lines large_frame {ldp x29, x30.*} ... {.cfi_restore 29} } } */
/* { dg-final { lacks-lines large_frame {.cfi_restore 29} ... {ldp x29, x30.*} } } */
