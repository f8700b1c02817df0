/* What a binary asks of the dynamic linker, and what it offers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_LINKAGE_H
#define FPENFORCE_STACKS_LINKAGE_H

#include "elf/binary.h"

/* A word of the GOT that will hold the address of a function.  */
struct got_slot
{
  uint64_t address;
  const char *name;  /* Of the function, or null for a local ifunc.  */
  uint64_t resolver; /* Of that ifunc.  */
};

struct export
{
  const char *name;
  uint64_t address;
  bool is_ifunc;
};

struct linkage
{
  uint64_t got;                   /* What i386 code counts addresses from.  */
  VECTOR (struct got_slot) slots; /* By address.  */
  VECTOR (struct export) exports; /* By name.  */
};

/* Whatever is damaged is left out, and so is not followed.  */
struct linkage linkage_read (const struct binary *binary);
void linkage_release (struct linkage *linkage);

const struct got_slot *linkage_slot_at (const struct linkage *linkage,
                                        uint64_t address);
/* The exports called NAME, one for each version.  */
const struct export *linkage_exports_named (const struct linkage *linkage,
                                            const char *name, size_t *count);

#endif
