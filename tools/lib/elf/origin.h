/* What debug information says a piece of code was made from.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ELF_ORIGIN_H
#define FPENFORCE_ELF_ORIGIN_H

#include "elf/binary.h"

enum origin_kind
{
  ORIGIN_UNKNOWN,
  ORIGIN_ASSEMBLY,
  ORIGIN_WITHOUT_PLUGIN, /* Or under an audit, which leaves no trace.  */
  ORIGIN_WITH_PLUGIN,    /* It was excluded, declined, or a top-level asm.  */
  ORIGIN_COMPILED,       /* By GCC, with options that are not recorded.  */
  ORIGIN_COUNT
};

struct code_origin
{
  enum origin_kind kind;
  const char *source; /* The file, or null.  Good until the release.  */
};

const char *origin_name (enum origin_kind kind);
const char *origin_meaning (enum origin_kind kind);
/* What to say after a name, from a blank on; or "".  The caller frees it.  */
char *origin_remark (struct code_origin origin);

/* The user sets BINARY and zeroes the rest.  Nothing is read until asked.  */
struct origins
{
  const struct binary *binary;
  bool is_read;
  struct debug_session session;
  Dwarf_Addr bias;
  VECTOR (struct unit_range) ranges; /* By address.  */
};

struct code_origin origins_find (struct origins *origins,
                                 const struct code_section *section,
                                 uint64_t address);
void origins_release (struct origins *origins);

#endif
