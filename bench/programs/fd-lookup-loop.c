/* Drive examples/cases/fd-lookup.c: every descriptor is valid and unlocked.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>

enum
{
  OPEN_SOCKETS = 64
};

struct socket
{
  int lock;
};

extern struct socket *sockets[];
int lookup_socket (int fd, struct socket **result);

int
main (int argc, char **argv)
{
  static struct socket open_sockets[OPEN_SOCKETS];
  for (int fd = 0; fd < OPEN_SOCKETS; fd++)
    sockets[fd] = &open_sockets[fd];

  unsigned long calls = argc > 1 ? strtoul (argv[1], NULL, 10) : 1, found = 0;
  for (unsigned long i = 0; i < calls; i++)
    {
      struct socket *socket;
      if (lookup_socket ((int)(i % OPEN_SOCKETS), &socket) == 0)
        {
          found++;
          __atomic_store_n (&socket->lock, 0, __ATOMIC_RELEASE);
        }
    }
  printf ("%lu found\n", found);
  return 0;
}
