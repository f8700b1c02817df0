/* What a binary asks of the dynamic linker, and what it offers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "stacks/linkage.h"

#include <string.h>

#include "support/bytes.h"

/* The name of dynamic symbol INDEX, or null.  */
static const char *
read_dynamic_symbol (const struct binary *binary, Elf_Scn *table, size_t index,
                     GElf_Sym *symbol)
{
  GElf_Shdr header;
  if (!gelf_getshdr (table, &header)
      || !gelf_getsym (elf_getdata (table, NULL), (int)index, symbol))
    return NULL;
  return elf_strptr (binary->elf, header.sh_link, symbol->st_name);
}

static void
read_exports (struct linkage *linkage, const struct binary *binary)
{
  Elf_Scn *table = binary_section_of_type (binary, SHT_DYNSYM, NULL);
  GElf_Sym symbol;
  const char *name;
  for (size_t i = 1; (name = read_dynamic_symbol (binary, table, i, &symbol));
       i++)
    if (symbol.st_shndx != SHN_UNDEF
        && GELF_ST_TYPE (symbol.st_info) != STT_TLS
        && binary_code_at (binary, symbol.st_value))
      *PUSH (linkage->exports)
          = (struct export){ name, symbol.st_value,
                             GELF_ST_TYPE (symbol.st_info) == STT_GNU_IFUNC };
}

/* An i386 relocation leaves its addend in the word that it changes.  */
static uint64_t
stored_addend (const struct binary *binary, uint64_t address)
{
  GElf_Shdr header;
  for (Elf_Scn *section = NULL;
       (section = binary_section_of_type (binary, SHT_PROGBITS, section));)
    {
      Elf_Data *data = gelf_getshdr (section, &header) && header.sh_addr
                               && address - header.sh_addr < header.sh_size
                           ? elf_rawdata (section, NULL)
                           : NULL;
      if (data && data->d_buf && address - header.sh_addr + 4 <= data->d_size)
        return read_unsigned (
            (const uint8_t *)data->d_buf + (address - header.sh_addr), 4);
    }
  return 0;
}

static bool
read_relocation (Elf_Data *data, int index, GElf_Rela *entry)
{
  GElf_Rel brief;
  if (!gelf_getrel (data, index, &brief))
    return gelf_getrela (data, index, entry);
  *entry = (GElf_Rela){ brief.r_offset, brief.r_info, 0 };
  return true;
}

static void
read_slots (struct linkage *linkage, const struct binary *binary,
            Elf_Scn *section)
{
  _Static_assert(R_386_GLOB_DAT == R_X86_64_GLOB_DAT
                     && R_386_JMP_SLOT == R_X86_64_JUMP_SLOT,
                 "one test serves both");
  bool is_i386 = binary->header.e_machine == EM_386;
  Elf_Scn *symbols = binary_section_of_type (binary, SHT_DYNSYM, NULL);
  Elf_Data *data = elf_getdata (section, NULL);
  GElf_Rela entry;
  for (int i = 0; read_relocation (data, i, &entry); i++)
    {
      struct got_slot slot = { .address = entry.r_offset };
      GElf_Sym symbol;
      uint64_t type = GELF_R_TYPE (entry.r_info);
      if (type == R_X86_64_GLOB_DAT || type == R_X86_64_JUMP_SLOT
          || type == R_AARCH64_GLOB_DAT || type == R_AARCH64_JUMP_SLOT)
        slot.name = read_dynamic_symbol (binary, symbols,
                                         GELF_R_SYM (entry.r_info), &symbol);
      else if (type == (is_i386 ? R_386_IRELATIVE : R_X86_64_IRELATIVE))
        slot.resolver = is_i386 ? stored_addend (binary, slot.address)
                                : (uint64_t)entry.r_addend;
      if (slot.name ? GELF_ST_TYPE (symbol.st_info) != STT_OBJECT
                    : slot.resolver != 0)
        *PUSH (linkage->slots) = slot;
    }
}

static uint64_t
find_got (const struct binary *binary)
{
  GElf_Shdr header;
  return gelf_getshdr (binary_section_named (binary, ".got.plt"), &header)
                 || gelf_getshdr (binary_section_named (binary, ".got"),
                                  &header)
             ? header.sh_addr
             : 0;
}

static int
compare_names (const void *left, const void *right)
{
  return strcmp (((const struct export *)left)->name,
                 ((const struct export *)right)->name);
}

struct linkage
linkage_read (const struct binary *binary)
{
  struct linkage linkage = { .got = find_got (binary) };
  GElf_Word type = binary->header.e_machine == EM_386 ? SHT_REL : SHT_RELA;
  for (Elf_Scn *section = NULL;
       (section = binary_section_of_type (binary, type, section));)
    read_slots (&linkage, binary, section);
  read_exports (&linkage, binary);
  SORT (linkage.slots, compare_addresses);
  SORT (linkage.exports, compare_names);
  return linkage;
}

void
linkage_release (struct linkage *linkage)
{
  free (linkage->slots.items);
  free (linkage->exports.items);
}

const struct got_slot *
linkage_slot_at (const struct linkage *linkage, uint64_t address)
{
  size_t index = LOWER_BOUND (linkage->slots, address);
  return index < linkage->slots.count
                 && linkage->slots.items[index].address == address
             ? &linkage->slots.items[index]
             : NULL;
}

const struct export *
linkage_exports_named (const struct linkage *linkage, const char *name,
                       size_t *count)
{
  const struct export wanted = { .name = name }, *all = linkage->exports.items;
  const struct export *first
      = all ? bsearch (&wanted, all, linkage->exports.count, sizeof wanted,
                       compare_names)
            : NULL;
  *count = 0;
  if (!first)
    return NULL;
  while (first > all && compare_names (first - 1, &wanted) == 0)
    first--;
  while (first + *count < all + linkage->exports.count
         && compare_names (first + *count, &wanted) == 0)
    ++*count;
  return first;
}
