/* What debug information says a piece of code was made from.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/origin.h"

#include <dwarf.h>
#include <string.h>

#include "elf/debug.h"

struct unit_range
{
  uint64_t start, end;
  Dwarf_Die unit;
  enum origin_kind kind;
};

static const struct
{
  const char *name, *meaning;
} kinds[ORIGIN_COUNT] = {
  [ORIGIN_UNKNOWN] = { "unknown", "no debug information" },
  [ORIGIN_ASSEMBLY] = { "assembly", "assembly" },
  [ORIGIN_WITHOUT_PLUGIN]
  = { "without-plugin", "compiled without the plugin" },
  [ORIGIN_WITH_PLUGIN] = { "with-plugin", "left alone by the plugin" },
  [ORIGIN_COMPILED] = { "compiled", "compiled with unrecorded options" },
};

const char *
origin_name (enum origin_kind kind)
{
  return kinds[kind].name;
}

const char *
origin_meaning (enum origin_kind kind)
{
  return kinds[kind].meaning;
}

char *
origin_remark (struct code_origin origin)
{
  if (!origin.kind)
    return xstrdup ("");
  return xasprintf (" [%s%s%s]", origin.source ? origin.source : "",
                    origin.source ? ": " : "", origin_meaning (origin.kind));
}

/* Do OPTIONS load a plugin whose file is named after this project?  */
static bool
loads_plugin (const char *options)
{
  static const char option[] = " -fplugin=", name[] = "fpenforce";
  for (const char *at = options; (at = strstr (at, option));)
    {
      at += strlen (option);
      const char *end = strstr (at, " -"),
                 *file = end ? end : at + strlen (at);
      while (file > at && file[-1] != '/')
        file--;
      if (strncmp (file, name, strlen (name)) == 0)
        return true;
    }
  return false;
}

/* GCC records its options after its name, unless it is told not to.  */
static enum origin_kind
kind_of (Dwarf_Die *unit)
{
  if (dwarf_srclang (unit) == DW_LANG_Mips_Assembler)
    return ORIGIN_ASSEMBLY;
  Dwarf_Attribute attribute;
  const char *producer = dwarf_formstring (
      dwarf_attr_integrate (unit, DW_AT_producer, &attribute));
  if (!producer
      || (strncmp (producer, "GNU ", 4) == 0 && !strstr (producer, " -")))
    return ORIGIN_COMPILED;
  return loads_plugin (producer) ? ORIGIN_WITH_PLUGIN : ORIGIN_WITHOUT_PLUGIN;
}

/* What describes the unit itself; under -gsplit-dwarf that is in a file of its
   own, if it can be found.  */
static void
add_unit (struct origins *origins, Dwarf_Die *unit, Dwarf_Die *described)
{
  struct unit_range range
      = { .unit = *described, .kind = kind_of (described) };
  Dwarf_Addr base;
  for (ptrdiff_t at = 0;
       (at = dwarf_ranges (unit, at, &base, &range.start, &range.end)) > 0;)
    /* A linker leaves the ranges of what it discarded at 0.  */
    if (range.start < range.end
        && (range.start || binary_is_relocatable (origins->binary)))
      *PUSH (origins->ranges) = range;
}

static void
read_units (struct origins *origins)
{
  const struct binary *binary = origins->binary;
  if ((binary_is_relocatable (binary) || binary->member)
      && !binary_section_named (binary, ".debug_info"))
    return;
  origins->session = binary->debug.dwfl ? binary->debug : debug_open (binary);
  Dwarf *dwarf
      = dwfl_module_getdwarf (origins->session.module, &origins->bias);
  Dwarf_Die unit, split;
  uint8_t type;
  for (Dwarf_CU *at = NULL;
       dwarf
       && dwarf_get_units (dwarf, at, &at, NULL, &type, &unit, &split) == 0;)
    if (type == DW_UT_compile || type == DW_UT_skeleton)
      add_unit (origins, &unit, split.addr ? &split : &unit);
  SORT (origins->ranges, compare_addresses);
}

/* libdwfl lays the sections of an object file out in its own way.  */
static uint64_t
debug_address (const struct origins *origins,
               const struct code_section *section, uint64_t address)
{
  Dwarf_Addr bias;
  GElf_Shdr header;
  if (binary_is_relocatable (origins->binary)
      && gelf_getshdr (
          elf_getscn (dwfl_module_getelf (origins->session.module, &bias),
                      section->index),
          &header))
    address += header.sh_addr + bias - section->address;
  return address - origins->bias;
}

struct code_origin
origins_find (struct origins *origins, const struct code_section *section,
              uint64_t address)
{
  static const struct code_origin unknown = { ORIGIN_UNKNOWN, NULL };
  if (!origins->is_read)
    read_units (origins);
  origins->is_read = true;
  if (origins->ranges.count == 0)
    return unknown;

  address = debug_address (origins, section, address);
  size_t after = LOWER_BOUND (origins->ranges, address + 1);
  if (after == 0 || address >= origins->ranges.items[after - 1].end)
    return unknown;
  struct unit_range *range = &origins->ranges.items[after - 1];
  const char *source = dwarf_diename (&range->unit);
  /* A unit of link-time optimisation is made from many files.  */
  if (!source || strcmp (source, "<artificial>") == 0)
    source
        = dwarf_linesrc (dwarf_getsrc_die (&range->unit, address), NULL, NULL);
  return (struct code_origin){ range->kind, source };
}

void
origins_release (struct origins *origins)
{
  if (origins->session.dwfl != origins->binary->debug.dwfl)
    dwfl_end (origins->session.dwfl);
  free (origins->ranges.items);
}
