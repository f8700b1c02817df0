/* Names for code, from the file itself or from its local debug file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/symbols.h"

#include <string.h>

#include "elf/debug.h"

bool
symbol_table_open (struct binary *binary, Elf_Scn *section,
                   struct symbol_table *table)
{
  GElf_Shdr header;
  *table = (struct symbol_table){ .entries = elf_getdata (section, NULL) };
  if (!table->entries || !gelf_getshdr (section, &header))
    return binary_fail (binary, "corrupt: the symbol table cannot be read");
  table->large_indexes = elf_getdata (
      binary_section_of_type (binary, SHT_SYMTAB_SHNDX, NULL), NULL);
  table->count = table->entries->d_size
                 / gelf_fsize (binary->elf, ELF_T_SYM, 1, EV_CURRENT);
  table->strings = header.sh_link;
  return true;
}

static struct symbol
make_symbol (const GElf_Sym *entry, const char *name, size_t index)
{
  return (struct symbol){ .address = entry->st_value,
                          .size = entry->st_size,
                          .name = name,
                          .index = (uint32_t)index,
                          .type = GELF_ST_TYPE (entry->st_info),
                          .binding = GELF_ST_BIND (entry->st_info) };
}

bool
symbol_table_read (struct binary *binary, const struct symbol_table *table,
                   size_t index, struct symbol *symbol)
{
  GElf_Sym entry;
  GElf_Word section = 0;
  if (index >= table->count
      || !gelf_getsymshndx (
          table->entries,
          binary_is_relocatable (binary) ? table->large_indexes : NULL,
          (int)index, &entry, &section))
    return binary_fail (binary, "corrupt: a symbol cannot be read");
  const char *name = elf_strptr (binary->elf, table->strings, entry.st_name);
  if (!name)
    return binary_fail (binary, "corrupt: a symbol has no valid name");

  *symbol = make_symbol (&entry, name, index);
  if (entry.st_shndx != SHN_XINDEX)
    section = entry.st_shndx;
  if (entry.st_shndx == SHN_UNDEF
      || (entry.st_shndx >= SHN_LORESERVE && entry.st_shndx != SHN_XINDEX))
    symbol->address = NO_TARGET;
  else if (binary_is_relocatable (binary))
    {
      if (section >= binary->section_count)
        return binary_fail (
            binary, "corrupt: a symbol is in a section that does not exist");
      symbol->address += binary->section_addresses[section];
    }
  return true;
}

/* Is NAME the symbol WANTED, with or without a version?  */
static bool
is_version_of (const char *name, const char *wanted)
{
  size_t length = strlen (wanted);
  return strncmp (name, wanted, length) == 0
         && (name[length] == '\0' || name[length] == '@');
}

/* Such as riscv64's load_gp, which is only a local label.  */
static bool
names_start_up (const struct binary *binary, const struct symbol *symbol)
{
  for (const char *const *name = binary->arch->start_up_names; *name; name++)
    if (strcmp (*name, symbol->name) == 0)
      return true;
  return false;
}

static bool
marks_code (const struct binary *binary, const struct symbol *symbol)
{
  if (symbol->address == NO_TARGET || !*symbol->name)
    return false;
  switch (symbol->type)
    {
    case STT_FUNC:
    case STT_GNU_IFUNC:
      return true;
    /* Assembly often omits .type.  Its local labels are not functions.  */
    case STT_NOTYPE:
      return (symbol->binding != STB_LOCAL || names_start_up (binary, symbol))
             && binary_code_at (binary, symbol->address);
    case STT_OBJECT:
      return symbol->size && binary_code_at (binary, symbol->address);
    default:
      return false;
    }
}

/* Mapping symbols are $d or $x, with any suffix.  */
static bool
is_mapping (const struct binary *binary, const struct symbol *symbol)
{
  return binary->arch->has_literals && symbol->type == STT_NOTYPE
         && symbol->binding == STB_LOCAL && symbol->name[0] == '$'
         && (symbol->name[1] == 'd' || symbol->name[1] == 'x')
         && binary_code_at (binary, symbol->address);
}

static void
add_symbol (struct binary *binary, struct symbol symbol, uint32_t *unit)
{
  *unit += symbol.type == STT_FILE;
  symbol.unit = symbol.binding == STB_LOCAL ? *unit : 0;
  binary->has_symbols = true;
  binary->has_all_names
      |= symbol.type == STT_FUNC && symbol.binding == STB_LOCAL;
  binary->may_be_cxx |= symbol.name[0] == '_' && symbol.name[1] == 'Z';
  binary->mentions_fentry |= is_version_of (symbol.name, "__fentry__");
  binary->mentions_return_hook |= is_version_of (symbol.name, "__return__");
  binary->is_slim_lto |= is_version_of (symbol.name, "__gnu_lto_slim");
  if (marks_code (binary, &symbol))
    *PUSH (binary->symbols) = symbol;
  else if (is_mapping (binary, &symbol))
    *PUSH (binary->mappings)
        = (struct mapping){ symbol.address, symbol.name[1] == 'd' };
}

static bool
read_table (struct binary *binary, Elf_Scn *section)
{
  struct symbol_table table;
  if (!symbol_table_open (binary, section, &table))
    return false;
  uint32_t unit = 0;
  for (size_t i = 1; i < table.count; i++)
    {
      struct symbol symbol;
      if (!symbol_table_read (binary, &table, i, &symbol))
        return false;
      add_symbol (binary, symbol, &unit);
    }
  return true;
}

/* Without a debug file, libdwfl reads .dynsym.  */
static bool
read_debug_symbols (struct binary *binary)
{
  binary->debug = debug_open (binary);
  Dwfl_Module *module = binary->debug.module;
  int count = dwfl_module_getsymtab (module);
  uint32_t unit = 0;
  for (int i = 1; i < count; i++)
    {
      GElf_Sym entry;
      GElf_Addr address;
      GElf_Word section;
      const char *name = dwfl_module_getsym_info (module, i, &entry, &address,
                                                  &section, NULL, NULL);
      if (!name)
        continue;
      entry.st_value = section == SHN_UNDEF ? NO_TARGET : address;
      add_symbol (binary, make_symbol (&entry, name, (size_t)i), &unit);
    }
  return count > 0;
}

/* Of several names for one address, the lowest rank stands for all.  */
static int
rank (const struct symbol *symbol)
{
  return 16 * (symbol->size == 0) + 8 * (symbol->type != STT_FUNC)
         + 4 * (strchr (symbol->name, '@') != NULL)
         + 2 * (symbol->binding == STB_LOCAL) + (symbol->binding == STB_WEAK);
}

static int
compare_symbols (const void *left, const void *right)
{
  const struct symbol *a = left, *b = right;
  if (a->address != b->address)
    return COMPARE (a->address, b->address);
  int order = rank (a) - rank (b);
  return order ? order : COMPARE (a->index, b->index);
}

/* Where both kinds mark one address, code comes last and so prevails.  */
static int
compare_mappings (const void *left, const void *right)
{
  const struct mapping *a = left, *b = right;
  return a->address != b->address ? COMPARE (a->address, b->address)
                                  : b->is_data - a->is_data;
}

bool
symbols_read (struct binary *binary)
{
  Elf_Scn *table = binary_section_of_type (binary, SHT_SYMTAB, NULL);
  if (!table
      && (binary_is_relocatable (binary) || binary->member
          || !read_debug_symbols (binary)))
    table = binary_section_of_type (binary, SHT_DYNSYM, NULL);
  if (table && !read_table (binary, table))
    return false;
  SORT (binary->symbols, compare_symbols);
  SORT (binary->mappings, compare_mappings);
  return true;
}
