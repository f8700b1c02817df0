/* The kernel takes a page fault during a system call, which i386 makes through
   the vDSO.  Then the vDSO takes one itself.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <sys/utsname.h>
#include <time.h>

#include "touch.h"

static _Alignas(PAGE) char pages[2][PAGE];

APART void
asks_name (void)
{
  uname ((struct utsname *)pages[0]);
  STAY ();
}

APART void
asks_time (void)
{
  time ((time_t *)pages[1]);
  STAY ();
}

int
main (void)
{
  asks_name ();
  asks_time ();
  return 0;
}
