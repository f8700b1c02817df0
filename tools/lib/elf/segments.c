/* Rebuild the section headers of a file that has only program headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The dynamic linker and the unwinder do without sections, so the dynamic
   segment and .eh_frame_hdr tell where all that matters is.  */

#include "elf/segments.h"

#include <dwarf.h>
#include <string.h>

#include "support/bytes.h"

struct rebuilder
{
  struct binary *binary;
  const uint8_t *file;
  size_t file_size;
  VECTOR (GElf_Shdr) sections;
  VECTOR (char) names;
  VECTOR (GElf_Dyn) dynamic;
  uint64_t tables_end;            /* Of the linker's, which precede code.  */
  uint64_t unwind_start;          /* Of the tables that may follow code.  */
  uint64_t first_code, last_code; /* Functions with unwind entries.  */
};

static GElf_Shdr *
add_header (struct rebuilder *rebuilder, const char *name, GElf_Word type)
{
  GElf_Shdr *header = PUSH (rebuilder->sections);
  *header = (GElf_Shdr){ .sh_name = (GElf_Word)rebuilder->names.count,
                         .sh_type = type,
                         .sh_addralign = 1 };
  size_t size = strlen (name) + 1;
  memcpy (PUSH_ZEROS (rebuilder->names, size), name, size);
  return header;
}

/* Add a section if the file has it.  The header is good until the next.  */
static GElf_Shdr *
add_section (struct rebuilder *rebuilder, const char *name, GElf_Word type,
             uint64_t address, uint64_t size)
{
  const uint8_t *bytes
      = size ? binary_loaded_bytes (rebuilder->binary, address, size) : NULL;
  if (!bytes)
    return NULL;
  GElf_Shdr *header = add_header (rebuilder, name, type);
  header->sh_flags = SHF_ALLOC;
  header->sh_addr = address;
  header->sh_offset = (uint64_t)(bytes - rebuilder->file);
  header->sh_size = size;
  return header;
}

static uint64_t
dynamic_value (const struct rebuilder *rebuilder, int64_t tag)
{
  for (size_t i = 0; i < rebuilder->dynamic.count; i++)
    if (rebuilder->dynamic.items[i].d_tag == tag)
      return rebuilder->dynamic.items[i].d_un.d_val;
  return 0;
}

/* The symbol table has no stated size, but another table comes next.  */
static uint64_t
symbols_size (const struct rebuilder *rebuilder)
{
  static const int64_t tables[]
      = { DT_STRTAB,  DT_HASH, DT_GNU_HASH, DT_VERSYM, DT_VERDEF,
          DT_VERNEED, DT_RELA, DT_REL,      DT_JMPREL };
  uint64_t start = dynamic_value (rebuilder, DT_SYMTAB), end = UINT64_MAX;
  for (size_t i = 0; i < ARRAY_SIZE (tables); i++)
    if (dynamic_value (rebuilder, tables[i]) > start)
      end = MIN (end, dynamic_value (rebuilder, tables[i]));
  size_t entry = gelf_fsize (rebuilder->binary->elf, ELF_T_SYM, 1, EV_CURRENT);
  return (end - start) / entry * entry;
}

static void
add_dynamic_tables (struct rebuilder *rebuilder)
{
  bool has_addends = dynamic_value (rebuilder, DT_PLTREL) == DT_RELA;
  const struct
  {
    const char *name;
    GElf_Word type;
    int64_t address, size;
  } tables[] = {
    { ".rela.dyn", SHT_RELA, DT_RELA, DT_RELASZ },
    { ".rel.dyn", SHT_REL, DT_REL, DT_RELSZ },
    { has_addends ? ".rela.plt" : ".rel.plt", has_addends ? SHT_RELA : SHT_REL,
      DT_JMPREL, DT_PLTRELSZ },
    { ".init_array", SHT_INIT_ARRAY, DT_INIT_ARRAY, DT_INIT_ARRAYSZ },
    { ".fini_array", SHT_FINI_ARRAY, DT_FINI_ARRAY, DT_FINI_ARRAYSZ },
  };

  GElf_Word strings = (GElf_Word)rebuilder->sections.count, symbols = 0;
  GElf_Shdr *header;
  if (add_section (rebuilder, ".dynstr", SHT_STRTAB,
                   dynamic_value (rebuilder, DT_STRTAB),
                   dynamic_value (rebuilder, DT_STRSZ))
      && (header = add_section (rebuilder, ".dynsym", SHT_DYNSYM,
                                dynamic_value (rebuilder, DT_SYMTAB),
                                symbols_size (rebuilder))))
    {
      header->sh_link = strings;
      symbols = strings + 1;
    }
  for (size_t i = 0; i < ARRAY_SIZE (tables); i++)
    if ((header = add_section (rebuilder, tables[i].name, tables[i].type,
                               dynamic_value (rebuilder, tables[i].address),
                               dynamic_value (rebuilder, tables[i].size))))
      header->sh_link = symbols;
}

static void
read_dynamic (struct rebuilder *rebuilder, const GElf_Phdr *segment)
{
  if (!add_section (rebuilder, ".dynamic", SHT_DYNAMIC, segment->p_vaddr,
                    segment->p_filesz))
    return;
  Elf_Data *data = elf_getdata_rawchunk (rebuilder->binary->elf,
                                         (int64_t)segment->p_offset,
                                         segment->p_filesz, ELF_T_DYN);
  GElf_Dyn entry;
  for (int i = 0; gelf_getdyn (data, i, &entry) && entry.d_tag != DT_NULL; i++)
    *PUSH (rebuilder->dynamic) = entry;
  add_dynamic_tables (rebuilder);
}

/* .eh_frame_hdr points to .eh_frame, and lists its entries by their code.
   Every linker encodes it in the same way.  */
static void
read_unwind_index (struct rebuilder *rebuilder, const GElf_Phdr *segment)
{
  enum
  {
    FRAME_POINTER = 4,
    COUNT = 8,
    TABLE = 12,
    ROW = 8
  };
  static const uint8_t opening[]
      = { 1, DW_EH_PE_pcrel | DW_EH_PE_sdata4, DW_EH_PE_udata4,
          DW_EH_PE_datarel | DW_EH_PE_sdata4 };
  uint64_t base = segment->p_vaddr, size = segment->p_filesz;
  const uint8_t *index = binary_loaded_bytes (rebuilder->binary, base, size);
  if (!index || size < TABLE || memcmp (index, opening, sizeof opening) != 0)
    return;
  uint64_t count = read_unsigned (index + COUNT, 4), last_entry = 0;
  if (count == 0 || count > (size - TABLE) / ROW)
    return;

  const uint8_t *rows = index + TABLE;
  for (uint64_t i = 0; i < count; i++)
    last_entry = MAX (last_entry,
                      base + (uint64_t)read_signed (rows + ROW * i + 4, 4));
  const uint8_t *length
      = binary_loaded_bytes (rebuilder->binary, last_entry, 4);
  uint64_t start = base + FRAME_POINTER
                   + (uint64_t)read_signed (index + FRAME_POINTER, 4);
  if (length)
    add_section (rebuilder, ".eh_frame", SHT_PROGBITS, start,
                 last_entry + 4 + read_unsigned (length, 4) - start);
  rebuilder->unwind_start = MIN (base, start);
  rebuilder->first_code = base + (uint64_t)read_signed (rows, 4);
  rebuilder->last_code
      = base + (uint64_t)read_signed (rows + ROW * (count - 1), 4);
}

/* A range of addresses.  */
struct span
{
  uint64_t start, end;
};

/* _init or _fini, by its TAG, if it is within CODE; or else an empty span at
   the end.  They are short, and lie before or after all that has unwind
   entries.  */
static struct span
find_start_up (const struct rebuilder *rebuilder, int64_t tag,
               struct span code)
{
  enum
  {
    LONGEST = 64
  };
  const struct binary *binary = rebuilder->binary;
  uint64_t start = dynamic_value (rebuilder, tag);
  bool fits
      = start && start >= code.start && start < code.end
        && (start < rebuilder->first_code || start > rebuilder->last_code);
  size_t size = fits ? MIN (code.end - start, LONGEST) : 0;
  const uint8_t *bytes = binary_loaded_bytes (binary, start, size);
  struct insn insn;
  for (size_t at = 0; bytes && at < size; at += insn.length)
    {
      binary->arch->decode (bytes + at, size - at, 0, &insn);
      if (insn.flow == FLOW_RETURN)
        return (struct span){ start, start + at + insn.length };
    }
  return (struct span){ code.end, code.end };
}

static void
add_span (struct rebuilder *rebuilder, const char *name, uint64_t start,
          uint64_t end)
{
  GElf_Shdr *header = start < end ? add_section (rebuilder, name, SHT_PROGBITS,
                                                 start, end - start)
                                  : NULL;
  if (header)
    header->sh_flags |= SHF_EXECINSTR;
}

/* Code may share its segment with headers and tables before it, and with
   constants after it.  _init and _fini then bound it.  What cannot be told
   from code stays in, to be called unknown.  */
static void
add_code (struct rebuilder *rebuilder, const GElf_Phdr *segment)
{
  struct span code
      = { segment->p_vaddr, segment->p_vaddr + segment->p_filesz };
  struct span init = find_start_up (rebuilder, DT_INIT, code),
              fini = find_start_up (rebuilder, DT_FINI, code);
  if (segment->p_offset == 0
      && init.start < MIN (rebuilder->first_code, init.end))
    code.start = init.start;
  else if (segment->p_offset == 0 && rebuilder->tables_end < code.end)
    code.start = MAX (code.start, rebuilder->tables_end);
  if (rebuilder->unwind_start > rebuilder->last_code
      && rebuilder->unwind_start < code.end
      && rebuilder->unwind_start > code.start)
    code.end = MIN (fini.start > rebuilder->last_code ? fini.end : code.end,
                    rebuilder->unwind_start);

  bool in_order = init.start <= fini.start;
  const struct span holes[]
      = { in_order ? init : fini, in_order ? fini : init };
  for (size_t i = 0; i < ARRAY_SIZE (holes); i++)
    if (holes[i].start >= code.start && holes[i].end <= code.end)
      {
        add_span (rebuilder, ".text", code.start, holes[i].start);
        add_span (rebuilder, in_order == (i == 0) ? ".init" : ".fini",
                  holes[i].start, holes[i].end);
        code.start = holes[i].end;
      }
  add_span (rebuilder, ".text", code.start, code.end);
}

static void
find_tables_end (struct rebuilder *rebuilder)
{
  for (size_t i = 0; i < rebuilder->sections.count; i++)
    {
      const GElf_Shdr *header = &rebuilder->sections.items[i];
      uint64_t end = header->sh_addr + header->sh_size;
      if (end <= rebuilder->first_code)
        rebuilder->tables_end = MAX (rebuilder->tables_end, end);
    }
}

static bool
find_sections (struct rebuilder *rebuilder)
{
  struct binary *binary = rebuilder->binary;
  GElf_Phdr segment;
  int count = 0;
  add_header (rebuilder, "", SHT_NULL);
  for (; gelf_getphdr (binary->elf, count, &segment); count++)
    if (segment.p_type == PT_DYNAMIC && rebuilder->dynamic.count == 0)
      read_dynamic (rebuilder, &segment);
    else if (segment.p_type == PT_GNU_EH_FRAME && !rebuilder->unwind_start)
      read_unwind_index (rebuilder, &segment);
    else if (segment.p_type == PT_INTERP)
      add_section (rebuilder, ".interp", SHT_PROGBITS, segment.p_vaddr,
                   segment.p_filesz);
    else if (segment.p_type == PT_NOTE)
      add_section (rebuilder, ".note", SHT_NOTE, segment.p_vaddr,
                   segment.p_filesz);
  if (count == 0 || count > SHN_LORESERVE / 8)
    return binary_fail (
        binary,
        "truncated or corrupt: it has neither section nor program headers");

  find_tables_end (rebuilder);
  for (int i = 0; gelf_getphdr (binary->elf, i, &segment); i++)
    {
      if (segment.p_type != PT_LOAD || segment.p_filesz == 0)
        continue;
      if (!binary_loaded_bytes (binary, segment.p_vaddr, segment.p_filesz))
        return binary_fail (
            binary,
            "truncated or corrupt: a segment lies beyond the end of the file");
      if (segment.p_flags & PF_X)
        add_code (rebuilder, &segment);
    }
  return true;
}

/* Write a structure of TYPE to AT, as ELF has them.  It is WIDE or NARROW, by
   the class of the file.  */
static void
put (Elf *elf, void *at, Elf_Type type, void *wide, void *narrow)
{
  Elf_Data from = { .d_buf = gelf_getclass (elf) == ELFCLASS64 ? wide : narrow,
                    .d_type = type,
                    .d_version = EV_CURRENT,
                    .d_size = gelf_fsize (elf, type, 1, EV_CURRENT) };
  Elf_Data to = from;
  to.d_buf = at;
  gelf_xlatetof (elf, &to, &from, ELFDATA2LSB);
}

/* The file, then the sections' names, then their headers.  */
static bool
make_copy (struct rebuilder *rebuilder)
{
  struct binary *binary = rebuilder->binary;
  GElf_Shdr *names = add_header (rebuilder, ".shstrtab", SHT_STRTAB);
  names->sh_offset = rebuilder->file_size;
  names->sh_size = rebuilder->names.count;

  size_t word = gelf_fsize (binary->elf, ELF_T_ADDR, 1, EV_CURRENT);
  size_t entry = gelf_fsize (binary->elf, ELF_T_SHDR, 1, EV_CURRENT);
  size_t count = rebuilder->sections.count;
  size_t table = (names->sh_offset + names->sh_size + word - 1) / word * word;
  uint8_t *copy = xcalloc (table + count * entry, 1);
  memcpy (copy, rebuilder->file, rebuilder->file_size);
  memcpy (copy + names->sh_offset, rebuilder->names.items, names->sh_size);
  for (size_t i = 0; i < count; i++)
    {
      GElf_Shdr *s = &rebuilder->sections.items[i];
      put (binary->elf, copy + table + i * entry, ELF_T_SHDR, s,
           &(Elf32_Shdr){ s->sh_name, s->sh_type, s->sh_flags, s->sh_addr,
                          s->sh_offset, s->sh_size, s->sh_link, 0, 1, 0 });
    }

  GElf_Ehdr wide = binary->header;
  const Elf32_Ehdr *own = elf32_getehdr (binary->elf);
  Elf32_Ehdr narrow = own ? *own : (Elf32_Ehdr){ 0 };
  narrow.e_shoff = wide.e_shoff = table;
  narrow.e_shentsize = wide.e_shentsize = entry;
  narrow.e_shnum = wide.e_shnum = count;
  narrow.e_shstrndx = wide.e_shstrndx = count - 1;
  put (binary->elf, copy, ELF_T_EHDR, &wide, &narrow);

  binary->rebuilt = copy;
  binary->elf = elf_memory ((char *)copy, table + count * entry);
  return binary->elf || binary_fail (binary, "corrupt: no valid ELF header");
}

bool
segments_rebuild_sections (struct binary *binary)
{
  struct rebuilder rebuilder = { .binary = binary };
  rebuilder.file
      = (const uint8_t *)elf_rawfile (binary->elf, &rebuilder.file_size);
  bool done = find_sections (&rebuilder) && make_copy (&rebuilder);
  free (rebuilder.sections.items);
  free (rebuilder.names.items);
  free (rebuilder.dynamic.items);
  return done;
}
