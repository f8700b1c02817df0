/* Where the jumps and unwind entries of an object file will point.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/relocations.h"

#include "elf/symbols.h"
#include "support/bytes.h"

/* Read entry INDEX of ENTRIES, which patch CONTENTS.  */
static bool
read_entry (Elf_Data *entries, size_t index, const Elf_Data *contents,
            GElf_Rela *entry)
{
  if (entries->d_type == ELF_T_RELA)
    return gelf_getrela (entries, (int)index, entry)
           && entry->r_offset <= contents->d_size;

  GElf_Rel bare;
  if (!gelf_getrel (entries, (int)index, &bare)
      || bare.r_offset > contents->d_size)
    return false;
  *entry = (GElf_Rela){ bare.r_offset, bare.r_info, 0 };
  /* i386 keeps the addend in the field to be patched.  */
  if (contents->d_size - bare.r_offset >= 4)
    entry->r_addend
        = read_signed ((const uint8_t *)contents->d_buf + bare.r_offset, 4);
  return true;
}

static bool
read_section (struct binary *binary, Elf_Scn *section, size_t patched,
              const struct symbol_table *table)
{
  Elf_Data *entries = elf_getdata (section, NULL);
  Elf_Data *contents = elf_rawdata (elf_getscn (binary->elf, patched), NULL);
  if (!entries || !contents || (contents->d_size && !contents->d_buf))
    return binary_fail (binary, "corrupt: relocations cannot be read");

  size_t count = entries->d_size
                 / gelf_fsize (binary->elf, entries->d_type, 1, EV_CURRENT);
  for (size_t i = 0; i < count; i++)
    {
      GElf_Rela entry;
      struct symbol symbol;
      if (!read_entry (entries, i, contents, &entry))
        return binary_fail (binary,
                            "corrupt: a relocation lies outside its section");
      /* Without a symbol it is a hint to the linker.  */
      if (GELF_R_SYM (entry.r_info) == STN_UNDEF)
        continue;
      if (!symbol_table_read (binary, table, GELF_R_SYM (entry.r_info),
                              &symbol))
        return false;
      *PUSH (binary->relocations) = (struct relocation){
        .place = binary->section_addresses[patched] + entry.r_offset,
        .target = symbol.address == NO_TARGET
                      ? NO_TARGET
                      : symbol.address + (uint64_t)entry.r_addend,
        .symbol = symbol.name,
      };
    }
  return true;
}

/* By place; at one place, the highest target first.  */
static int
compare_relocations (const void *left, const void *right)
{
  const struct relocation *a = left, *b = right;
  return a->place != b->place ? COMPARE (a->place, b->place)
                              : COMPARE (b->target, a->target);
}

bool
relocations_read (struct binary *binary)
{
  Elf_Scn *symbols = binary_section_of_type (binary, SHT_SYMTAB, NULL);
  struct symbol_table table;
  if (!binary_is_relocatable (binary) || !symbols)
    return true;
  if (!symbol_table_open (binary, symbols, &table))
    return false;

  size_t eh_frame = elf_ndxscn (binary_section_named (binary, ".eh_frame"));
  for (Elf_Scn *section = NULL;
       (section = elf_nextscn (binary->elf, section));)
    {
      GElf_Shdr header;
      if (!gelf_getshdr (section, &header)
          || (header.sh_type != SHT_RELA && header.sh_type != SHT_REL))
        continue;
      size_t patched = header.sh_info;
      if (patched >= binary->section_count)
        return binary_fail (
            binary, "corrupt: relocations for a section that does not exist");
      if ((patched == eh_frame
           || binary_code_at (binary, binary->section_addresses[patched]))
          && !read_section (binary, section, patched, &table))
        return false;
    }
  SORT (binary->relocations, compare_relocations);
  return true;
}
