/* Recognise start-up code and thunks, with or without their names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <fnmatch.h>
#include <string.h>

#include "code/exempt.h"
#include "code/start-up.h"
#include "support/bytes.h"

enum
{
  /* Generous bounds, in bytes, on what is looked for.  */
  LONGEST_START_UP = 512,
  LONGEST_THUNK = 64
};

/* What the C runtime has on every target.  */
static const char *const start_up_names[] = {
  "_start",
  "__libc_csu_init",
  "__libc_csu_fini",
  "__gmon_start__",
  "deregister_tm_clones",
  "register_tm_clones",
  "__do_global_[cd]tors_aux",
  "frame_dummy",
  NULL,
};

static bool
matches_any (const char *const *globs, const char *name)
{
  /* No glob has a wildcard so early, and most names differ there.  */
  for (; *globs; globs++)
    if (name[0] == (*globs)[0] && name[1] == (*globs)[1]
        && fnmatch (*globs, name, 0) == 0)
      return true;
  return false;
}

enum cause
exempt_by_name (const struct arch *arch, const char *name)
{
  if (matches_any (start_up_names, name)
      || matches_any (arch->start_up_names, name))
    return CAUSE_START_UP;
  return matches_any (arch->thunk_names, name) ? CAUSE_THUNK : CAUSE_NONE;
}

static bool
has_cxx_thunk_name (const struct function *function)
{
  const char *name = function_name (function);
  return strncmp (name, "_ZTh", 4) == 0 || strncmp (name, "_ZTv", 4) == 0
         || strncmp (name, "_ZTc", 4) == 0;
}

/* A C++ thunk moves `this' back, by a constant or by a word from just before
   the virtual table, and jumps to the method.  A thunk that the compiler
   builds as a whole function is judged as one.  */
static bool
is_cxx_thunk (const struct binary *binary, const struct function *function)
{
  bool named = function->name_count;
  if (function->settled || function->size > LONGEST_THUNK
      || function->next_part
      || !(named ? has_cxx_thunk_name (function) : binary->may_be_cxx))
    return false;

  bool reaches_back = false;
  for (struct insn insn = { 0 }; function_next (binary, function, &insn);)
    {
      if (insn.flow == FLOW_JUMP || (named && insn.flow == FLOW_INDIRECT))
        return named
               || (reaches_back
                   && insn.target - function->address >= function->size);
      regset forbidden = named ? REG_BIT (binary->arch->fp)
                               : ~binary->arch->thunk_registers;
      if (insn.flow != FLOW_NEXT || (insn.writes & forbidden))
        return false;
      reaches_back |= insn.offset < 0;
    }
  return false;
}

static enum cause
exemption (const struct binary *binary, const struct function *function)
{
  const struct arch *arch = binary->arch;
  if (function->fde && function->fde->signal_frame)
    return CAUSE_SIGNAL_RETURN;
  enum cause cause = function->name_count
                         ? exempt_by_name (arch, function_name (function))
                         : CAUSE_NONE;
  if (cause || function->size == 0)
    return cause;
  bool is_thunk
      = function->name_count
            ? is_cxx_thunk (binary, function)
            : arch->is_thunk (function_code (function), function->size);
  return is_thunk ? CAUSE_THUNK : CAUSE_NONE;
}

/* Any function may have the shape of a C++ thunk.  A real one also has its
   address in a virtual table, or in the relocation that fills the slot.  */
static void
settle_nameless_thunks (const struct binary *binary, function_list *functions)
{
  size_t word = gelf_fsize (binary->elf, ELF_T_ADDR, 1, EV_CURRENT);
  GElf_Phdr segment;
  for (int i = 0; gelf_getphdr (binary->elf, i, &segment); i++)
    {
      const uint8_t *bytes = segment.p_type == PT_LOAD ? binary_loaded_bytes (
                                 binary, segment.p_vaddr, segment.p_filesz)
                                                       : NULL;
      for (uint64_t at = -segment.p_vaddr % word;
           bytes && at + word <= segment.p_filesz; at += word)
        {
          uint64_t address = read_unsigned (bytes + at, word);
          struct function *function = binary_code_at (binary, address)
                                          ? function_at (functions, address)
                                          : NULL;
          if (function && function->address == address
              && function->may_be_thunk)
            function->settled = CAUSE_THUNK;
        }
    }
}

static void
settle_entry_point (const struct binary *binary, function_list *functions)
{
  uint64_t address = start_up_entry (binary);
  struct function *entry = function_at (functions, address);
  if (entry && entry->address == address && entry->size <= LONGEST_START_UP
      && entry->settled != CAUSE_NO_BOUNDARIES)
    entry->settled = CAUSE_START_UP;
}

/* BOLT moves _init and _fini out of their sections.  The linker can be told
   to use any other function for TAG, and that is judged.  */
static void
settle_moved (const struct binary *binary, function_list *functions,
              int64_t tag, const char *name)
{
  uint64_t address = binary_dynamic_value (binary, tag);
  struct function *function
      = address ? function_at (functions, address) : NULL;
  if (function && function->name_count
      && strcmp (function_name (function), name) == 0)
    function->settled = CAUSE_START_UP;
}

/* BOLT leaves the old code in place, and takes its names along.  */
static void
settle_superseded (const struct binary *binary, function_list *functions)
{
  if (!binary_section_named (binary, BOLT_OLD_TEXT))
    return;
  const struct function *entry
      = function_at (functions, binary->header.e_entry);
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (function->name_count
          || strcmp (function->section->name, BOLT_OLD_TEXT) != 0)
        continue;
      /* The first instructions of _start hold no address.  */
      enum
      {
        COMPARED_BYTES = 12
      };
      if (binary->has_all_names
          || (entry && entry != function
              && MIN (entry->size, function->size) >= COMPARED_BYTES
              && entry->settled == CAUSE_START_UP
              && memcmp (function_code (entry), function_code (function),
                         COMPARED_BYTES)
                     == 0))
        function->settled = CAUSE_SUPERSEDED;
    }
}

void
exempt_settle (const struct binary *binary, function_list *functions)
{
  if (!binary_is_relocatable (binary))
    {
      settle_entry_point (binary, functions);
      settle_moved (binary, functions, DT_INIT, "_init");
      settle_moved (binary, functions, DT_FINI, "_fini");
      settle_superseded (binary, functions);
    }
  bool has_candidates = false;
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (function->parent
          || cause_status (function->settled) == STATUS_EXEMPT)
        continue;
      enum cause cause = exemption (binary, function);
      if (cause)
        function->settled = cause;
      function->may_be_thunk
          = !function->name_count && is_cxx_thunk (binary, function);
      has_candidates |= function->may_be_thunk;
    }
  if (has_candidates)
    settle_nameless_thunks (binary, functions);
}
