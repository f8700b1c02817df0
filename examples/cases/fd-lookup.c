/* A socket lookup in the style of a user-space network stack.  Its one call
   is to __errno_location, so GCC puts the prologue on the error path.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <errno.h>

enum
{
  MAX_DESCRIPTORS = 1024
};

struct socket
{
  int lock;
};

struct socket *sockets[MAX_DESCRIPTORS];

static inline void
spin_lock (int *lock)
{
#if defined __x86_64__ || defined __i386__
  __asm__ volatile("1: lock btsl $0, %0\n\t"
                   "jnc 2f\n\t"
                   "pause\n\t"
                   "jmp 1b\n"
                   "2:"
                   : "+m"(*lock)
                   :
                   : "cc", "memory");
#else
  while (__atomic_exchange_n (lock, 1, __ATOMIC_ACQUIRE))
    ;
#endif
}

/* Store the socket of FD, locked, in *RESULT.  */
int
lookup_socket (int fd, struct socket **result)
{
  if (fd < 0 || fd >= MAX_DESCRIPTORS || !sockets[fd])
    {
      errno = EBADF;
      return -1;
    }
  struct socket *socket = sockets[fd];
  spin_lock (&socket->lock);
  *result = socket;
  return 0;
}
