/* unnamed PROGRAM: run it from a memfd.
   unnamed: move our own code to other memory, as is done for huge pages.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <fcntl.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "touch.h"

static _Alignas(PAGE) char untouched[PAGE], saved[PAGE];

#define ON_NEW_PAGE APART __attribute__ ((aligned (PAGE)))

static ON_NEW_PAGE void
moved_leaf (char *page)
{
  touch (page);
}

static ON_NEW_PAGE int
move_code (void)
{
  void *page = (void *)(uintptr_t)moved_leaf;
  memcpy (saved, page, PAGE);
  if (mmap (page, PAGE, PROT_READ | PROT_WRITE,
            MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)
      != page)
    return 1;
  memcpy (page, saved, PAGE);
  if (mprotect (page, PAGE, PROT_READ | PROT_EXEC) != 0)
    return 1;
  moved_leaf (untouched);
  return 0;
}

int
main (int argc, char **argv)
{
  if (argc == 1)
    return move_code ();
  int fd = memfd_create ("payload", 0);
  sendfile (fd, open (argv[1], O_RDONLY), NULL, INT32_MAX);
  return fexecve (fd, argv + 1, environ);
}
