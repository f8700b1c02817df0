/* The vDSOs of the running kernel.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "perf/vdso.h"

#include <link.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/alloc.h"

#ifdef __x86_64__
#include <asm/prctl.h>

/* The start of our first mapping with NAME in its name, or null.  */
static char *
find_mapping (const char *name, size_t *size)
{
  FILE *maps = fopen ("/proc/self/maps", "re");
  char *line = NULL, *start = NULL;
  size_t capacity = 0;
  while (maps && !start && getline (&line, &capacity, maps) > 0)
    if (!strchr (line, '/') && strstr (line, name))
      {
        char *dash;
        start = (char *)strtoul (line, &dash, 16);
        *size = strtoul (dash + 1, NULL, 16) - (size_t)start;
      }
  free (line);
  if (maps)
    fclose (maps);
  return start;
}

/* The kernel gives a process another vDSO once it has none.  */
static bool
exchange_and_copy (char *copy, size_t room)
{
  size_t size;
  for (char *own; (own = find_mapping ("[vvar", &size)
                             ?: find_mapping ("[vdso]", &size));)
    if (munmap (own, size) != 0)
      return false;
  const char *other = syscall (SYS_arch_prctl, ARCH_MAP_VDSO_32, 0) >= 0
                          ? find_mapping ("[vdso]", &size)
                          : NULL;
  return other && size <= room && memcpy (copy, other, size);
}

static Elf *
open_i386 (void)
{
  enum
  {
    ROOM = 1 << 18
  };
  char *copy = mmap (NULL, ROOM, PROT_READ | PROT_WRITE,
                     MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  pid_t child = copy == MAP_FAILED ? -1 : fork ();
  if (child == 0)
    _exit (!exchange_and_copy (copy, ROOM));
  if (child < 0)
    return NULL;
  waitpid (child, NULL, 0);
  return *copy ? elf_memory (copy, ROOM) : NULL;
}
#endif

Elf *
vdso_open (int elf_class)
{
  ElfW (Ehdr) *own = (ElfW (Ehdr) *)getauxval (AT_SYSINFO_EHDR);
  if (own && own->e_ident[EI_CLASS] == elf_class)
    return elf_memory ((char *)own,
                       own->e_shoff + own->e_shnum * sizeof (ElfW (Shdr)));
#ifdef __x86_64__
  if (elf_class == ELFCLASS32)
    return open_i386 ();
#endif
  return NULL;
}
