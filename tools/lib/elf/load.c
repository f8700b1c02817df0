/* Load an ELF file, or say what is wrong with it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/load.h"

#include <errno.h>

#include "arch/targets.h"
#include "elf/debug.h"
#include "elf/eh-frame.h"
#include "elf/relocations.h"
#include "elf/segments.h"
#include "elf/symbols.h"
#include "support/message.h"

enum
{
  /* Keeps a jump to the end of one section out of the next.  */
  SECTION_SPACING = 16
};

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
      = (struct code_section){ address, data->d_size, header->sh_offset,
                               name,    data->d_buf,  elf_ndxscn (section) };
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
  uint64_t next_address = SECTION_SPACING;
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
          = binary_is_relocatable (binary) ? next_address : header.sh_addr;
      binary->section_addresses[i] = address;
      /* .bss takes no room in the file, but its symbols need addresses.  */
      next_address += header.sh_size + SECTION_SPACING;
      if (header.sh_type == SHT_PROGBITS && (header.sh_flags & SHF_EXECINSTR)
          && size && !add_code (binary, section, &header, address))
        return false;
    }
  SORT (binary->code, compare_addresses);
  return true;
}

static enum load_result
refuse (struct binary *binary, enum load_result result, const char *problem)
{
  binary_fail (binary, problem);
  return result;
}

static enum load_result
read_header (struct binary *binary)
{
  if (!gelf_getehdr (binary->elf, &binary->header)
      || !elf_rawfile (binary->elf, NULL))
    return refuse (binary, LOAD_DAMAGED,
                   "truncated or corrupt: no valid ELF header");
  GElf_Half type = binary->header.e_type;
  if (type != ET_REL && type != ET_EXEC && type != ET_DYN)
    return refuse (binary, LOAD_FOREIGN,
                   "not an executable, a shared library or an object file");
  if (debug_is_separate_file (binary->elf))
    return refuse (binary, LOAD_DEBUG,
                   "holds no code: it is a separate debug file");

  const unsigned char *ident = binary->header.e_ident;
  if (ident[EI_DATA] == ELFDATA2LSB)
    binary->arch = arch_for_elf (binary->header.e_machine, ident[EI_CLASS]);
  if (!binary->arch)
    return refuse (
        binary, LOAD_UNSUPPORTED,
        "unsupported architecture (x86, AArch64 and riscv64 are supported)");
  return LOAD_OK;
}

enum load_result
binary_load (struct binary *binary, const char *debug_dir)
{
  /* libelf and libdwfl do not tell a lack of memory from a bad or a missing
     file, but errno does.  */
  errno = 0;
  binary->debug_dir = debug_dir;
  enum load_result result = read_header (binary);
  if (result != LOAD_OK)
    return result;
  if ((binary->header.e_shoff == 0 && !segments_rebuild_sections (binary))
      || !read_sections (binary))
    return LOAD_DAMAGED;
  if (!symbols_read (binary) || !relocations_read (binary)
      || !eh_frame_read (binary))
    return LOAD_DAMAGED;
  if (binary->code.count == 0 && binary->is_slim_lto)
    return refuse (binary, LOAD_LTO,
                   "holds no code: it is a slim LTO object; check what is "
                   "linked from it");
  if (errno == ENOMEM)
    out_of_memory ();
  return LOAD_OK;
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
  dwfl_end (binary->debug.dwfl);
  if (binary->rebuilt)
    elf_end (binary->elf);
  free (binary->rebuilt);
}
