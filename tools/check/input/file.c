/* Open one file, and pass it on by its kind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "input/members.h"
#include "input/thin.h"
#include "input/unpack.h"
#include "support/message.h"
#include "support/path.h"

/* A file that is open.  */
struct file
{
  int fd;
  Elf *elf; /* Null if its ELF header is damaged.  */
};

/* Open the file at PATH for SOURCE, or refuse it.  */
static bool
open_file (struct scan *scan, struct source source, const char *path,
           struct file *file)
{
  struct stat status;
  /* Opening a FIFO must not wait for a writer.  */
  file->fd = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (file->fd < 0)
    {
      source_refuse (scan, source, LOAD_UNREADABLE, strerror (errno));
      return false;
    }
  if (fstat (file->fd, &status) != 0 || !S_ISREG (status.st_mode))
    {
      source_refuse (scan, source, LOAD_UNREADABLE, "not a regular file");
      close (file->fd);
      return false;
    }
  errno = 0;
  file->elf = elf_begin (file->fd, ELF_C_READ_MMAP, NULL);
  if (errno == ENOMEM && !elf_rawfile (file->elf, NULL))
    out_of_memory ();
  return true;
}

static void
close_file (struct file file)
{
  elf_end (file.elf);
  close (file.fd);
}

/* ar flattens one thin archive into another, so no member is thin itself.  */
static void
scan_thin_member (struct scan *scan, struct source source, const char *name)
{
  char *path
      = name[0] == '/' ? xstrdup (name) : path_beside (source.path, name);
  source.member = name;
  source.provenance = FOUND;
  struct file file;
  if (open_file (scan, source, path, &file))
    {
      members_visit (scan, source, file.fd, file.elf);
      close_file (file);
    }
  free (path);
}

static void
scan_thin (struct scan *scan, struct source source, Elf *elf)
{
  struct scan_counts before = scan->counts;
  size_t size = 0;
  const char *bytes = elf_rawfile (elf, &size);
  path_list names = { 0 };
  if (!thin_read (bytes, size, &names))
    source_refuse (scan, source, LOAD_DAMAGED, "truncated or corrupt archive");
  for (size_t i = 0; i < names.count; i++)
    scan_thin_member (scan, source, names.items[i]);
  path_list_release (&names);
  members_conclude (scan, source, before);
}

static bool
is_package (struct source source, struct file file)
{
  if (source_starts_with (file.elf, DEB_MAGIC))
    return true;
  return file.elf && elf_kind (file.elf) == ELF_K_NONE
         && !source_starts_with (file.elf, ELFMAG)
         && unpack_recognises (file.fd, source.path);
}

void
file_scan (struct scan *scan, const char *path, enum provenance provenance)
{
  struct source source = { .path = path, .provenance = provenance };
  struct file file;
  if (!open_file (scan, source, path, &file))
    return;
  bool skips_package = provenance == FOUND && scan->skips_packages;
  if (source_starts_with (file.elf, THIN_MAGIC))
    scan_thin (scan, source, file.elf);
  else if (!skips_package && is_package (source, file))
    *PUSH (scan->packages) = xstrdup (path);
  else
    members_visit (scan, source, file.fd, file.elf);
  close_file (file);
}
