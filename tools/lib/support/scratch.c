/* Temporary files that have no name, so that nothing can leave them behind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/scratch.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "support/alloc.h"
#include "support/message.h"

static const char *
folder (void)
{
  const char *chosen = getenv ("TMPDIR");
  /* Unlike /tmp, this is not kept in memory.  */
  return chosen && *chosen ? chosen : "/var/tmp";
}

static _Noreturn void
give_up (void)
{
  fatal ("cannot keep a temporary file in %s: %s; set TMPDIR", folder (),
         strerror (errno));
}

int
scratch_open (void)
{
  char *name = xasprintf ("%s/%s-XXXXXX", folder (), program_name);
  int fd = mkstemp (name);
  if (fd < 0 || unlink (name) != 0)
    give_up ();
  free (name);
  return fd;
}

bool
write_all (int fd, const void *bytes, size_t size)
{
  for (size_t done = 0; done < size;)
    {
      ssize_t more = write (fd, (const char *)bytes + done, size - done);
      if (more < 0)
        return false;
      done += (size_t)more;
    }
  return true;
}

void
scratch_write (int fd, const void *bytes, size_t size)
{
  if (!write_all (fd, bytes, size))
    give_up ();
}

int
scratch_copy (const void *bytes, size_t size)
{
  int fd = scratch_open ();
  scratch_write (fd, bytes, size);
  return fd;
}

bool
copy_contents (int from, int to)
{
  char block[1 << 16];
  ssize_t size;
  for (off_t done = 0; (size = pread (from, block, sizeof block, done)) > 0;
       done += size)
    if (!write_all (to, block, (size_t)size))
      return false;
  return size == 0;
}
