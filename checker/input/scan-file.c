/* Open one file or archive, and say why if it cannot be checked.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <ar.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/message.h"
#include "input/scan.h"

struct source
{
  const char *path, *member;
  enum provenance provenance;
};

char *
binary_label (const char *path, const char *member)
{
  return member ? xasprintf ("%s(%s)", path, member) : xstrdup (path);
}

static void
refuse (struct scan *scan, struct source source, enum load_result result,
        const char *problem)
{
  bool fails = source.provenance == NAMED
               || (source.provenance == FOUND && result == LOAD_DAMAGED);
  if (fails || source.provenance == PROFILED || result == LOAD_LTO)
    {
      char *label = binary_label (source.path, source.member);
      complain ("%s: %s", label, problem);
      free (label);
    }
  if (fails)
    scan->failed++;
  else
    scan->skipped++;
}

static bool
starts_with (Elf *elf, const char *magic)
{
  size_t size = 0;
  const char *bytes = elf_rawfile (elf, &size);
  return bytes && size >= strlen (magic)
         && memcmp (bytes, magic, strlen (magic)) == 0;
}

static void
refuse_other_kind (struct scan *scan, struct source source, Elf *elf)
{
  if (starts_with (elf, ELFMAG))
    refuse (scan, source, LOAD_DAMAGED,
            "truncated or corrupt: no valid ELF header");
  else if (starts_with (elf, "BC\xc0\xde"))
    refuse (scan, source, LOAD_LTO,
            "holds no code: it is LLVM bitcode; check what is linked from it");
  else if (starts_with (elf, "!<thin>\n"))
    refuse (scan, source, LOAD_FOREIGN,
            "holds no code: it is a thin archive; check its members");
  else
    refuse (scan, source, LOAD_FOREIGN, "not an ELF file or an archive");
}

static void
scan_object (struct scan *scan, struct source source, Elf *elf)
{
  if (elf_kind (elf) != ELF_K_ELF)
    {
      refuse_other_kind (scan, source, elf);
      return;
    }
  struct binary binary
      = { .path = source.path, .member = source.member, .elf = elf };
  enum load_result result = binary_load (&binary, scan->debug_dir);
  if (result == LOAD_OK)
    {
      scan->checked++;
      scan->visit (&binary, scan->context);
    }
  else
    refuse (scan, source, result, binary.problem);
  binary_release (&binary);
}

/* Scan the members; return whether they reach the end of the archive.  */
static bool
scan_members (struct scan *scan, const char *path, int fd, Elf *archive)
{
  size_t size = 0;
  elf_rawfile (archive, &size);
  uint64_t end = SARMAG;
  Elf *elf;
  for (Elf_Cmd command = ELF_C_READ_MMAP;
       (elf = elf_begin (fd, command, archive));)
    {
      const Elf_Arhdr *header = elf_getarhdr (elf);
      end = header && header->ar_size >= 0
                ? (uint64_t)(elf_getbase (elf) + header->ar_size)
                : UINT64_MAX;
      /* The names of the archive's own tables start with a slash.  */
      if (header && end <= size && header->ar_name[0] != '/')
        scan_object (scan, (struct source){ path, header->ar_name, FOUND },
                     elf);
      command = end <= size ? elf_next (elf) : ELF_C_NULL;
      elf_end (elf);
    }
  /* Members are padded to an even size.  */
  return end <= size && size - end <= 1;
}

static void
scan_archive (struct scan *scan, struct source source, int fd, Elf *archive)
{
  struct scan before = *scan;
  if (!scan_members (scan, source.path, fd, archive))
    refuse (scan, source, LOAD_DAMAGED, "truncated or corrupt archive");
  else if (scan->checked > before.checked || scan->failed > before.failed)
    return;
  else if (scan->skipped == before.skipped)
    scan->checked++;
  else if (source.provenance == NAMED)
    refuse (scan, source, LOAD_FOREIGN,
            "no member of the archive can be checked");
}

static bool
has_elf_magic (int fd)
{
  char magic[SELFMAG];
  return pread (fd, magic, SELFMAG, 0) == SELFMAG
         && memcmp (magic, ELFMAG, SELFMAG) == 0;
}

static void
scan_descriptor (struct scan *scan, struct source source, int fd)
{
  struct stat status;
  if (fstat (fd, &status) != 0 || !S_ISREG (status.st_mode))
    {
      refuse (scan, source, LOAD_FOREIGN, "not a regular file");
      return;
    }

  Elf *elf = elf_begin (fd, ELF_C_READ_MMAP, NULL);
  if (!elf && has_elf_magic (fd))
    refuse (scan, source, LOAD_DAMAGED,
            "truncated or corrupt: no valid ELF header");
  else if (elf_kind (elf) == ELF_K_AR)
    scan_archive (scan, source, fd, elf);
  else
    scan_object (scan, source, elf);
  elf_end (elf);
}

void
scan_file (struct scan *scan, const char *path, enum provenance provenance)
{
  struct source source = { path, NULL, provenance };
  /* Opening a FIFO must not wait for a writer.  */
  int fd = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
  if (fd < 0)
    {
      refuse (scan, source, LOAD_DAMAGED, strerror (errno));
      return;
    }
  scan_descriptor (scan, source, fd);
  close (fd);
}
