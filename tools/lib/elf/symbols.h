/* Names for code, from the file itself or from its local debug file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ELF_SYMBOLS_H
#define FPENFORCE_ELF_SYMBOLS_H

#include "elf/binary.h"

/* Fill the symbols and mappings of BINARY, or set its problem.  */
bool symbols_read (struct binary *binary);

/* A symbol table, with the side table that very many sections need.  */
struct symbol_table
{
  Elf_Data *entries, *large_indexes;
  size_t count, strings;
};

bool symbol_table_open (struct binary *binary, Elf_Scn *section,
                        struct symbol_table *table);
/* Read entry INDEX.  An undefined symbol's address is NO_TARGET.  */
bool symbol_table_read (struct binary *binary,
                        const struct symbol_table *table, size_t index,
                        struct symbol *symbol);

#endif
