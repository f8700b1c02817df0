/* A function, or a part of one: its name and its instructions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_FUNCTION_H
#define FPENFORCE_CODE_FUNCTION_H

#include "elf/binary.h"
#include "code/verdict.h"

/* A function, or a part that was split off one.  */
struct function
{
  uint64_t address, size;
  const struct code_section *section;
  const struct symbol *names; /* The best first.  */
  size_t name_count;
  const struct fde *fde;
  struct function *parent;    /* Of a part.  */
  struct function *next_part; /* Chains the parts from their parent.  */
  enum cause settled;         /* A verdict that needs no analysis.  */
  /* A part whose parent was not found, but which starts inside a frame.  */
  bool is_orphan;
  bool may_be_thunk;    /* It has the shape of one, but no name.  */
  bool opens_with_hook; /* Its first call is that of -mfentry.  */
};

/* By address.  Between them they cover all code but padding.  */
typedef VECTOR (struct function) function_list;

/* The function or part that holds ADDRESS, or null.  */
struct function *function_at (const function_list *functions,
                              uint64_t address);

/* The best name, or null.  */
static inline const char *
function_name (const struct function *function)
{
  return function->name_count ? function->names->name : NULL;
}

static inline const uint8_t *
function_code (const struct function *function)
{
  return function->section->bytes
         + (function->address - function->section->address);
}

/* ADDRESS, which is in SECTION, as objdump would show it.  */
static inline uint64_t
binary_shown_address (const struct binary *binary,
                      const struct code_section *section, uint64_t address)
{
  return binary_is_relocatable (binary) ? address - section->address : address;
}

/* What to call FUNCTION, even if it has no name.  The caller frees it.  */
char *function_label (const struct binary *binary,
                      const struct function *function);

/* Decode the instruction at OFFSET in PART, and relocate its target.  */
void function_decode (const struct binary *binary, const struct function *part,
                      uint64_t offset, struct insn *insn);
/* Decode the instruction of PART that follows INSN, or the first if that is
   all zeros.  Return false at the end.  */
bool function_next (const struct binary *binary, const struct function *part,
                    struct insn *insn);
/* In an object file, give INSN the target that the linker will.  */
void function_relocate (const struct binary *binary, struct insn *insn);

/* The size of the routine that CODE opens with: up to the first exit that no
   branch leads past.  0 if it does not end there.  */
uint64_t function_first_routine (const struct binary *binary,
                                 const struct function *code);

#endif
