/* Add text to a file, all of it or none, even if the program is killed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/append.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/alloc.h"
#include "support/message.h"
#include "support/scratch.h"

int
append_open (const char *path)
{
  for (;;)
    {
      struct stat opened, named;
      int fd = open (path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
      if (fd < 0 || lseek (fd, 0, SEEK_END) < 0 || fstat (fd, &opened) != 0)
        fatal ("%s: %s", path, strerror (errno));
      /* Whoever held the lock may have put another file in its place.  */
      if (flock (fd, LOCK_EX) != 0 || stat (path, &named) != 0
          || named.st_ino == opened.st_ino)
        return fd;
      close (fd);
    }
}

/* Return 0 or an error number, as the next does.  */
static int
append_in_place (int fd, const struct stat *old, const char *text, size_t size)
{
  if (write_all (fd, text, size))
    return 0;
  int error = errno;
  if (ftruncate (fd, old->st_size) != 0 && S_ISREG (old->st_mode))
    fatal ("cannot take back a part of a line: %s", strerror (errno));
  return error;
}

/* A longer copy takes the file's place, if it can be made just like it.  */
static int
append_by_copy (int fd, const struct stat *old, const char *path,
                const char *text, size_t size)
{
  char *name = xasprintf ("%s.XXXXXX", path);
  int copy = mkstemp (name), error = 0;
  bool is_alike = copy >= 0 && fchown (copy, old->st_uid, old->st_gid) == 0
                  && fchmod (copy, old->st_mode) == 0;
  if (is_alike
      && !(copy_contents (fd, copy) && write_all (copy, text, size)
           && fsync (copy) == 0))
    error = errno;
  bool is_replaced = is_alike && !error && rename (name, path) == 0;
  if (copy >= 0)
    close (copy);
  if (copy >= 0 && !is_replaced)
    unlink (name);
  free (name);
  return is_replaced || error ? error : append_in_place (fd, old, text, size);
}

void
append_whole (int fd, const char *path, const char *text, size_t size)
{
  /* So that a limit on the size of files is an error like any other.  */
  signal (SIGXFSZ, SIG_IGN);
  struct stat old;
  if (fstat (fd, &old) != 0)
    fatal ("%s: %s", path, strerror (errno));
  char *target = realpath (path, NULL);
  int error = size && target && S_ISREG (old.st_mode) && old.st_nlink == 1
                  ? append_by_copy (fd, &old, target, text, size)
                  : append_in_place (fd, &old, text, size);
  free (target);
  if (error)
    fatal ("%s: %s; nothing was added", path, strerror (error));
  if (close (fd) != 0)
    fatal ("%s: %s", path, strerror (errno));
}
