/* Enough samples for a long run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <sys/mman.h>

#include "touch.h"

static _Alignas(PAGE) char page[PAGE];

int
main (void)
{
  for (int i = 0; i < 50000; i++)
    {
      touch (page);
      madvise (page, PAGE, MADV_DONTNEED);
    }
  return 0;
}
