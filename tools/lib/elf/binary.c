/* Find things in a loaded ELF file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/binary.h"

#include <errno.h>
#include <string.h>

#include "support/message.h"

bool
binary_fail (struct binary *binary, const char *problem)
{
  if (errno == ENOMEM)
    out_of_memory ();
  binary->problem = problem;
  return false;
}

const char *
binary_section_name (const struct binary *binary, const GElf_Shdr *header)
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
                              ? binary_section_name (binary, &header)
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

const struct relocation *
binary_relocation_in (const struct binary *binary, uint64_t place, size_t size)
{
  size_t i = LOWER_BOUND (binary->relocations, place);
  if (i == binary->relocations.count
      || binary->relocations.items[i].place - place >= size)
    return NULL;
  return &binary->relocations.items[i];
}

bool
binary_marks_data (const struct binary *binary, uint64_t address)
{
  size_t after = LOWER_BOUND (binary->mappings, address + 1);
  const struct mapping *mark
      = after ? &binary->mappings.items[after - 1] : NULL;
  return mark && mark->is_data
         && binary_code_at (binary, mark->address)
                == binary_code_at (binary, address);
}

uint64_t
binary_dynamic_value (const struct binary *binary, int64_t tag)
{
  Elf_Data *data
      = elf_getdata (binary_section_of_type (binary, SHT_DYNAMIC, NULL), NULL);
  GElf_Dyn entry;
  for (int i = 0; gelf_getdyn (data, i, &entry) && entry.d_tag != DT_NULL; i++)
    if (entry.d_tag == tag)
      return entry.d_un.d_val;
  return 0;
}

const uint8_t *
binary_loaded_bytes (const struct binary *binary, uint64_t address,
                     uint64_t size)
{
  size_t file_size = 0;
  const char *file = elf_rawfile (binary->elf, &file_size);
  GElf_Phdr segment;
  for (int i = 0; gelf_getphdr (binary->elf, i, &segment); i++)
    {
      uint64_t into = address - segment.p_vaddr;
      if (segment.p_type == PT_LOAD && segment.p_offset <= file_size
          && segment.p_filesz <= file_size - segment.p_offset
          && into < segment.p_filesz && size <= segment.p_filesz - into)
        return (const uint8_t *)file + segment.p_offset + into;
    }
  return NULL;
}
