/* Load an ELF file, or say what is wrong with it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/binary.h"

#include <string.h>

enum
{
  /* Keeps a jump to the end of one section out of the next.  */
  SECTION_SPACING = 16
};

bool
binary_fail (struct binary *binary, const char *problem)
{
  binary->problem = problem;
  return false;
}

static const char *
section_name (const struct binary *binary, const GElf_Shdr *header)
{
  size_t strings;
  if (elf_getshdrstrndx (binary->elf, &strings) != 0)
    return NULL;
  return elf_strptr (binary->elf, strings, header->sh_name);
}

Elf_Scn *
binary_section_named (const struct binary *binary, const char *name)
{
  for (Elf_Scn *section = NULL;
       (section = elf_nextscn (binary->elf, section));)
    {
      GElf_Shdr header;
      const char *found = gelf_getshdr (section, &header)
                              ? section_name (binary, &header)
                              : NULL;
      if (found && strcmp (found, name) == 0)
        return section;
    }
  return NULL;
}

Elf_Scn *
binary_section_of_type (const struct binary *binary, GElf_Word type,
                        Elf_Scn *after)
{
  GElf_Shdr header;
  while ((after = elf_nextscn (binary->elf, after)))
    if (gelf_getshdr (after, &header) && header.sh_type == type)
      break;
  return after;
}

const struct code_section *
binary_code_at (const struct binary *binary, uint64_t address)
{
  size_t after = LOWER_BOUND (binary->code, address + 1);
  if (after == 0)
    return NULL;
  const struct code_section *section = &binary->code.items[after - 1];
  return address - section->address < section->size ? section : NULL;
}

static const struct arch *
arch_of (const GElf_Ehdr *header)
{
  bool wide = header->e_ident[EI_CLASS] == ELFCLASS64;
  if (header->e_ident[EI_DATA] != ELFDATA2LSB)
    return NULL;
  switch (header->e_machine)
    {
    case EM_X86_64:
      return wide ? &arch_x86_64 : &arch_x32;
    case EM_AARCH64:
      return wide ? &arch_aarch64 : NULL;
    case EM_RISCV:
      return wide ? &arch_riscv64 : NULL;
    case EM_386:
      return wide ? NULL : &arch_i386;
    default:
      return NULL;
    }
}

static bool
is_supported (struct binary *binary)
{
  GElf_Half type = binary->header.e_type;
  if (type != ET_REL && type != ET_EXEC && type != ET_DYN)
    return binary_fail (
        binary, "not an executable, a shared library or an object file");
  binary->arch = arch_of (&binary->header);
  if (!binary->arch)
    return binary_fail (
        binary,
        "unsupported architecture (x86, AArch64 and riscv64 are supported)");
  if (binary->header.e_shoff == 0)
    return binary_fail (binary, "has no section headers to find code by");
  return true;
}

static bool
add_code (struct binary *binary, Elf_Scn *section, const GElf_Shdr *header,
          uint64_t address)
{
  const char *name = section_name (binary, header);
  Elf_Data *data = elf_rawdata (section, NULL);
  if (!name)
    return binary_fail (binary, "corrupt: a section has no valid name");
  if (!data || !data->d_buf
      || address + data->d_size + SECTION_SPACING < address)
    return binary_fail (binary, "corrupt: a code section cannot be read");
  *PUSH (binary->code)
      = (struct code_section){ address, data->d_size, header->sh_offset, name,
                               data->d_buf };
  return true;
}

static bool
read_sections (struct binary *binary)
{
  size_t file_size = 0;
  elf_rawfile (binary->elf, &file_size);
  /* libelf counts no sections if their table is cut short.  */
  if (elf_getshdrnum (binary->elf, &binary->section_count) != 0
      || binary->section_count == 0)
    return binary_fail (
        binary,
        "truncated: the section headers lie beyond the end of the file");

  binary->section_addresses
      = xcalloc (binary->section_count, sizeof (uint64_t));
  uint64_t unused_address = SECTION_SPACING;
  for (size_t i = 1; i < binary->section_count; i++)
    {
      Elf_Scn *section = elf_getscn (binary->elf, i);
      GElf_Shdr header;
      if (!gelf_getshdr (section, &header))
        return binary_fail (binary,
                            "corrupt: a section header cannot be read");
      uint64_t size = header.sh_type == SHT_NOBITS ? 0 : header.sh_size;
      if (size
          && (header.sh_offset > file_size
              || size > file_size - header.sh_offset))
        return binary_fail (
            binary,
            "truncated or corrupt: a section lies beyond the end of the file");

      uint64_t address
          = binary_is_relocatable (binary) ? unused_address : header.sh_addr;
      binary->section_addresses[i] = address;
      /* .bss takes no room in the file, but its symbols need addresses.  */
      unused_address += header.sh_size + SECTION_SPACING;
      if (header.sh_type == SHT_PROGBITS && (header.sh_flags & SHF_EXECINSTR)
          && size && !add_code (binary, section, &header, address))
        return false;
    }
  SORT (binary->code, compare_addresses);
  return true;
}

/* Is there a section without contents where the code should be?  */
static bool
is_debug_file (const struct binary *binary)
{
  GElf_Shdr header;
  return gelf_getshdr (binary_section_named (binary, ".text"), &header)
         && header.sh_type == SHT_NOBITS;
}

static bool
is_slim_lto (struct binary *binary)
{
  struct symbol_table table;
  struct symbol symbol;
  Elf_Scn *section = binary_section_of_type (binary, SHT_SYMTAB, NULL);
  if (!section || !open_symbol_table (binary, section, &table))
    return false;
  for (size_t i = 1;
       i < table.count && read_symbol (binary, &table, i, &symbol); i++)
    if (strcmp (symbol.name, "__gnu_lto_slim") == 0)
      return true;
  return false;
}

enum load_result
binary_load (struct binary *binary, const char *debug_dir)
{
  if (!gelf_getehdr (binary->elf, &binary->header))
    {
      binary->problem = "truncated or corrupt: no valid ELF header";
      return LOAD_DAMAGED;
    }
  if (!is_supported (binary))
    return LOAD_FOREIGN;
  if (!read_sections (binary))
    return LOAD_DAMAGED;
  if (binary->code.count == 0 && is_debug_file (binary))
    {
      binary->problem = "holds no code: it is a separate debug file";
      return LOAD_FOREIGN;
    }
  if (binary->code.count == 0 && is_slim_lto (binary))
    {
      binary->problem = "holds no code: it is a slim LTO object; check what "
                        "is linked from it";
      return LOAD_LTO;
    }
  return read_symbols (binary, debug_dir) && read_relocations (binary)
                 && read_fdes (binary)
             ? LOAD_OK
             : LOAD_DAMAGED;
}

void
binary_release (struct binary *binary)
{
  free (binary->section_addresses);
  free (binary->code.items);
  free (binary->symbols.items);
  free (binary->mappings.items);
  free (binary->relocations.items);
  free (binary->fdes.items);
  dwfl_end (binary->debug_session);
}
