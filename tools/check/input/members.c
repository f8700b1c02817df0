/* Visit the members of a static library.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/members.h"

#include <ar.h>
#include <errno.h>

#include "support/message.h"

/* NOLINTBEGIN(misc-no-recursion): no deeper than MOST_DEPTH.  */

static void
visit_member (struct scan *scan, struct source archive, const char *name,
              int fd, Elf *elf)
{
  char *nested
      = archive.member ? source_label (NULL, archive.member, name) : NULL;
  struct source source = archive;
  source.member = nested ? nested : name;
  source.provenance = FOUND;
  source.depth++;
  members_visit (scan, source, fd, elf);
  free (nested);
}

/* Return whether the members reach the end of the archive.  */
static bool
visit_each (struct scan *scan, struct source source, int fd, Elf *archive)
{
  size_t size = 0;
  elf_rawfile (archive, &size);
  uint64_t end = SARMAG;
  for (Elf_Cmd command = ELF_C_READ_MMAP; command != ELF_C_NULL;)
    {
      errno = 0;
      Elf *elf = elf_begin (fd, command, archive);
      if (!elf && errno == ENOMEM)
        out_of_memory ();
      if (!elf)
        break;
      const Elf_Arhdr *header = elf_getarhdr (elf);
      end = header && header->ar_size >= 0
                ? (uint64_t)(elf_getbase (elf) - elf_getbase (archive)
                             + header->ar_size)
                : UINT64_MAX;
      /* The names of the archive's own tables start with a slash.  */
      if (header && end <= size && header->ar_name[0] != '/')
        visit_member (scan, source, header->ar_name, fd, elf);
      /* Members are padded to an even size.  */
      command = end < size && size - end > 1 ? elf_next (elf) : ELF_C_NULL;
      elf_end (elf);
    }
  return end <= size && size - end <= 1;
}

void
members_visit (struct scan *scan, struct source source, int fd, Elf *elf)
{
  struct scan_counts before = scan->counts;
  if (elf_kind (elf) != ELF_K_AR)
    source_visit (scan, source, elf);
  else if (source.depth >= MOST_DEPTH)
    source_refuse (scan, source, LOAD_UNREADABLE, too_deep);
  else if (visit_each (scan, source, fd, elf))
    members_conclude (scan, source, before);
  else
    source_refuse (scan, source, LOAD_DAMAGED, "truncated or corrupt archive");
}

/* NOLINTEND(misc-no-recursion) */

void
members_conclude (struct scan *scan, struct source source,
                  struct scan_counts before)
{
  if (scan->counts.checked > before.checked
      || scan->counts.failed > before.failed)
    return;
  if (scan->counts.skipped == before.skipped)
    scan->counts.checked++;
  else if (source.provenance == NAMED)
    source_refuse (scan, source, LOAD_FOREIGN,
                   "no member of the archive can be checked");
}
