/* One ELF file: its code, symbols, relocations and unwind entries.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_BINARY_H
#define FPENFORCE_BINARY_H

#include <elfutils/libdwfl.h>
#include <gelf.h>

#include "arch/arch.h"
#include "support/alloc.h"

/* The sections of a relocatable file all start at zero, so each is given an
   address of its own.  Everything below then looks as in a linked file.  */

struct debug_session
{
  Dwfl *dwfl;
  Dwfl_Module *module;
};

struct code_section
{
  uint64_t address, size;
  uint64_t file_offset;
  const char *name;
  const uint8_t *bytes;
  size_t index;
};

struct symbol
{
  uint64_t address, size;
  const char *name;
  uint32_t index;
  uint32_t unit; /* Local symbols of one source file share this.  */
  uint8_t type, binding;
};

/* Where the AArch64 assembler has marked a change between code and data.  */
struct mapping
{
  uint64_t address;
  bool is_data;
};

struct relocation
{
  uint64_t place;
  uint64_t target; /* Symbol plus addend; NO_TARGET if undefined.  */
  const char *symbol;
};

/* An entry of .eh_frame.  Only its extent and its first row are used: the
   rest may be missing or wrong in just the code that matters most.  */
struct fde
{
  uint64_t address, size;
  bool continues_frame;  /* It starts with a frame already on the stack.  */
  bool starts_in_record; /* And counts from the frame register.  */
  bool signal_frame;
};

/* Debug files that are in no folder.  */
struct debug_source
{
  /* A descriptor of the one with this build ID, or -1.  */
  int (*open) (void *context, const void *id, size_t size);
  void *context;
};

struct binary
{
  const char *package; /* The package in which it is at PATH, or null.  */
  const struct debug_source *debug_source; /* That package's.  */
  const char *path;
  const char *member; /* Its name in the archive PATH, or null.  */
  bool is_elsewhere;  /* The file at PATH is another one, or is gone.  */
  Elf *elf;
  GElf_Ehdr header;
  const struct arch *arch;
  const char *problem; /* Why it could not be loaded.  */

  size_t section_count;
  uint64_t *section_addresses;
  VECTOR (struct code_section) code;      /* By address.  */
  VECTOR (struct symbol) symbols;         /* Those in code, by address.  */
  VECTOR (struct mapping) mappings;       /* By address.  */
  VECTOR (struct relocation) relocations; /* By place.  */
  VECTOR (struct fde) fdes;               /* In the file's order.  */
  bool has_symbols;
  bool has_all_names; /* Those of static functions too.  */
  bool mentions_fentry, mentions_return_hook, is_slim_lto;
  bool may_be_cxx; /* It has a mangled name, or handles exceptions.  */
  const char *debug_dir;
  struct debug_session debug; /* Owns the names from a separate file.  */
  /* If the file has no section headers, ELF is a copy that has, in here.  */
  void *rebuilt;
};

/* Set PROBLEM and return false; or exit, if it is memory that ran out.  */
bool binary_fail (struct binary *binary, const char *problem);

static inline bool
binary_is_relocatable (const struct binary *binary)
{
  return binary->header.e_type == ET_REL;
}

const char *binary_section_name (const struct binary *binary,
                                 const GElf_Shdr *header);
Elf_Scn *binary_section_named (const struct binary *binary, const char *name);
/* The next section of TYPE after AFTER, which is null at first.  */
Elf_Scn *binary_section_of_type (const struct binary *binary, GElf_Word type,
                                 Elf_Scn *after);
const struct code_section *binary_code_at (const struct binary *binary,
                                           uint64_t address);
/* The SIZE bytes that the file loads at ADDRESS, or null.  */
const uint8_t *binary_loaded_bytes (const struct binary *binary,
                                    uint64_t address, uint64_t size);
/* Has the assembler marked what is at ADDRESS as data?  */
bool binary_marks_data (const struct binary *binary, uint64_t address);
/* The value of TAG in the dynamic section, or 0.  */
uint64_t binary_dynamic_value (const struct binary *binary, int64_t tag);
/* The first relocation of the SIZE bytes at PLACE, or null.  */
const struct relocation *binary_relocation_in (const struct binary *binary,
                                               uint64_t place, size_t size);

#endif
