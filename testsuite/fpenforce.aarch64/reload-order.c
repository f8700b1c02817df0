/* Without writeback, GCC 12 reloads the record before the other registers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc<13 } */

#include "record.c"

/* { dg-final { repaired outgoing scheduled } } */
/* { dg-final { slow-path-only saves_rarely {st[rp] .*x21} } } */
