/* Where a file was met, and what is done with it: a visit or a refusal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/source.h"

#include <string.h>

#include "support/message.h"

const char too_deep[] = "not read: archives are nested more than 4 deep";

char *
source_label (const char *package, const char *path, const char *member)
{
  return xasprintf ("%s%s%s%s%s%s", package ? package : "", package ? ":" : "",
                    path, member ? "(" : "", member ? member : "",
                    member ? ")" : "");
}

void
source_refuse (struct scan *scan, struct source source,
               enum load_result result, const char *problem)
{
  bool fails = source.provenance == NAMED || result == LOAD_UNREADABLE
               || (result == LOAD_DAMAGED && !scan->allows_damage)
               || (result == LOAD_UNSUPPORTED && scan->strict);
  if (fails || result == LOAD_LTO || result == LOAD_DAMAGED)
    {
      char *label = source_label (source.package, source.path, source.member);
      complain ("%s: %s", label, problem);
      free (label);
    }
  if (fails)
    {
      scan->counts.failed++;
      return;
    }
  scan->counts.skipped++;
  scan->counts.unsupported += result == LOAD_UNSUPPORTED;
  scan->counts.debug_files += result == LOAD_DEBUG;
}

bool
source_starts_with (Elf *elf, const char *magic)
{
  size_t size = 0;
  const char *bytes = elf_rawfile (elf, &size);
  return bytes && size >= strlen (magic)
         && memcmp (bytes, magic, strlen (magic)) == 0;
}

static void
refuse_other_kind (struct scan *scan, struct source source, Elf *elf)
{
  /* libelf gives up only on a file that claims to be ELF.  */
  if (!elf || source_starts_with (elf, ELFMAG))
    source_refuse (scan, source, LOAD_DAMAGED,
                   "truncated or corrupt: no valid ELF header");
  else if (source_starts_with (elf, "BC\xc0\xde"))
    source_refuse (
        scan, source, LOAD_LTO,
        "holds no code: it is LLVM bitcode; check what is linked from it");
  else if (source_starts_with (elf, "!<thin>\n"))
    source_refuse (scan, source, LOAD_UNSUPPORTED,
                   "a thin archive cannot be read inside another file");
  else
    source_refuse (scan, source, LOAD_FOREIGN,
                   "not an ELF file, an archive or a package");
}

void
source_visit (struct scan *scan, struct source source, Elf *elf)
{
  if (elf_kind (elf) != ELF_K_ELF)
    {
      refuse_other_kind (scan, source, elf);
      return;
    }
  struct binary binary = { .package = source.package,
                           .debug_source = source.debug_source,
                           .path = source.path,
                           .member = source.member,
                           .elf = elf };
  enum load_result result = binary_load (&binary, scan->debug_dir);
  if (result == LOAD_OK)
    {
      scan->counts.checked++;
      scan->visit (&binary, scan->context);
    }
  else
    source_refuse (scan, source, result, binary.problem);
  binary_release (&binary);
}
