/* Have whole files in memory.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/map.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/message.h"

static const char *
map (int fd, size_t size, struct slice *file)
{
  static char nothing;
  *file = (struct slice){ size ? mmap (NULL, size, PROT_READ | PROT_WRITE,
                                       MAP_PRIVATE | MAP_NORESERVE, fd, 0)
                               : &nothing,
                          size };
  if (file->start == MAP_FAILED && errno == ENOMEM)
    out_of_memory ();
  return file->start == MAP_FAILED ? strerror (errno) : NULL;
}

const char *
map_path (const char *path, struct slice *file)
{
  /* Opening a FIFO must not wait for a writer.  */
  int fd = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (fd < 0)
    return strerror (errno);
  struct stat status;
  const char *problem = fstat (fd, &status) == 0 && S_ISREG (status.st_mode)
                            ? map (fd, (size_t)status.st_size, file)
                            : "not a regular file";
  close (fd);
  return problem;
}

struct slice
map_scratch (int fd, size_t size)
{
  struct slice file;
  const char *problem = map (fd, size, &file);
  if (problem)
    fatal ("cannot read a temporary file back: %s; set TMPDIR", problem);
  close (fd);
  return file;
}

void
map_release (struct slice file)
{
  if (file.size)
    munmap (file.start, file.size);
}
