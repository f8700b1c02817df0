/* Load an ELF file, or say what is wrong with it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/load.h"

#include <string.h>

#include "arch/targets.h"
#include "elf/eh-frame.h"
#include "elf/relocations.h"
#include "elf/symbols.h"

enum
{
  /* Keeps a jump to the end of one section out of the next.  */
  SECTION_SPACING = 16
};

static bool
is_supported (struct binary *binary)
{
  GElf_Half type = binary->header.e_type;
  if (type != ET_REL && type != ET_EXEC && type != ET_DYN)
    return binary_fail (
        binary, "not an executable, a shared library or an object file");
  const unsigned char *ident = binary->header.e_ident;
  if (ident[EI_DATA] == ELFDATA2LSB)
    binary->arch = arch_for_elf (binary->header.e_machine, ident[EI_CLASS]);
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
  const char *name = binary_section_name (binary, header);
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
  if (!section || !symbol_table_open (binary, section, &table))
    return false;
  for (size_t i = 1;
       i < table.count && symbol_table_read (binary, &table, i, &symbol); i++)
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
  return symbols_read (binary, debug_dir) && relocations_read (binary)
                 && eh_frame_read (binary)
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
