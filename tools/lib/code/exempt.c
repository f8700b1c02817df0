/* Recognise start-up code and thunks, with or without their names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <fnmatch.h>
#include <string.h>

#include "code/exempt.h"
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

static enum cause
exemption_by_name (const struct arch *arch, const char *name)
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
  if (function->size > LONGEST_THUNK || function->next_part
      || (named && !has_cxx_thunk_name (function)))
    return false;

  bool reaches_back = false;
  struct insn insn;
  for (uint64_t at = 0; at < function->size; at += insn.length)
    {
      function_decode (binary, function, at, &insn);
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
                         ? exemption_by_name (arch, function_name (function))
                         : CAUSE_NONE;
  if (cause || function->size == 0)
    return cause;
  if (!function->name_count
      && arch->is_thunk (function_code (function), function->size))
    return CAUSE_THUNK;
  return !function->settled && is_cxx_thunk (binary, function) ? CAUSE_THUNK
                                                               : CAUSE_NONE;
}

static bool
is_small_and_nameless (const struct function *function)
{
  return !function->name_count && !function->parent
         && function->size <= LONGEST_START_UP;
}

static void
settle_if_uncovered (struct function *function)
{
  if (function && function->settled == CAUSE_NO_BOUNDARIES
      && is_small_and_nameless (function))
    function->settled = CAUSE_START_UP;
}

static void
settle_entry_point (const struct binary *binary, function_list *functions)
{
  struct function *entry = function_at (functions, binary->header.e_entry);
  if (!entry || entry->address != binary->header.e_entry
      || entry->size > LONGEST_START_UP)
    return;
  /* Old linkers gave each library the start of .text as an entry point.  */
  if (binary->header.e_type == ET_DYN
      && entry->address == entry->section->address
      && !binary_section_named (binary, ".interp"))
    return;
  entry->settled = CAUSE_START_UP;

  /* The rest of crt1.o follows, with no unwind entries.  */
  for (size_t i = (size_t)(entry - functions->items) + 1,
              end = MIN (i + 2, functions->count);
       i < end; i++)
    settle_if_uncovered (&functions->items[i]);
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
  settle_if_uncovered (function);
}

/* BOLT leaves the old code in place, and takes its names along.  */
static void
settle_superseded (const struct binary *binary, function_list *functions)
{
  static const char old_text[] = ".bolt.org.text";
  if (!binary_section_named (binary, old_text))
    return;
  const struct function *entry
      = function_at (functions, binary->header.e_entry);
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (function->name_count
          || strcmp (function->section->name, old_text) != 0)
        continue;
      /* The first instructions of _start hold no address.  */
      enum
      {
        TELLING_BYTES = 12
      };
      if (binary->has_all_names
          || (entry && entry != function
              && MIN (entry->size, function->size) >= TELLING_BYTES
              && entry->settled == CAUSE_START_UP
              && memcmp (function_code (entry), function_code (function),
                         TELLING_BYTES)
                     == 0))
        function->settled = CAUSE_SUPERSEDED;
    }
}

/* On AArch64, _init calls a helper in crti.o.  */
static void
settle_init_helpers (const struct binary *binary, function_list *functions)
{
  size_t index = elf_ndxscn (binary_section_named (binary, ".init"));
  const struct function *init
      = index ? function_at (functions, binary->section_addresses[index])
              : NULL;
  struct insn insn;
  for (uint64_t at = 0; init && at < init->size; at += insn.length)
    {
      function_decode (binary, init, at, &insn);
      settle_if_uncovered (function_at (functions, insn.target));
    }
}

/* What the dynamic linker will store at PLACE, less the load address.  */
static uint64_t
relocated_pointer (const struct binary *binary, uint64_t place)
{
  Elf_Data *data
      = elf_getdata (binary_section_named (binary, ".rela.dyn"), NULL);
  GElf_Rela entry;
  for (int i = 0; gelf_getrela (data, i, &entry); i++)
    if (entry.r_offset == place)
      return (uint64_t)entry.r_addend;
  return 0;
}

/* The function in slot INDEX of the array of TYPE, or null.  */
static struct function *
array_function (const struct binary *binary, const function_list *functions,
                GElf_Word type, size_t index)
{
  Elf_Scn *section = binary_section_of_type (binary, type, NULL);
  Elf_Data *data = elf_rawdata (section, NULL);
  size_t size = gelf_fsize (binary->elf, ELF_T_ADDR, 1, EV_CURRENT);
  if (!data || !data->d_buf || index >= data->d_size / size)
    return NULL;
  uint64_t address
      = read_unsigned ((const uint8_t *)data->d_buf + index * size, size);
  if (address == 0)
    address = relocated_pointer (
        binary,
        binary->section_addresses[elf_ndxscn (section)] + index * size);
  return function_at (functions, address);
}

static bool
calls (const struct binary *binary, const struct function *caller,
       const struct function *callee)
{
  struct insn insn;
  for (uint64_t at = 0; at < caller->size; at += insn.length)
    {
      function_decode (binary, caller, at, &insn);
      if (insn.target == callee->address)
        return true;
    }
  return false;
}

/* crtbegin.o holds four functions in a row: two helpers, a destructor that
   calls the first, and a constructor that calls the second.  Without unwind
   entries they are all one piece of code.  */
static bool
settle_crtbegin (const struct binary *binary, function_list *functions,
                 struct function *destructor, struct function *constructor)
{
  struct function *first = destructor;
  if (constructor == destructor + 1 && destructor - functions->items >= 2)
    first = destructor - 2;
  else if (constructor != destructor
           || destructor->settled != CAUSE_NO_BOUNDARIES)
    return false;

  for (const struct function *function = first; function <= constructor;
       function++)
    if (!is_small_and_nameless (function))
      return false;
  if (first != destructor
      && !(calls (binary, destructor, first)
           && calls (binary, constructor, first + 1)))
    return false;
  for (struct function *function = first; function <= constructor; function++)
    function->settled = CAUSE_START_UP;
  return true;
}

static void
find_crtbegin (const struct binary *binary, function_list *functions)
{
  /* Only functions with a priority come before crtbegin's in the arrays.  */
  enum
  {
    SLOTS = 64
  };
  struct function *constructors[SLOTS];
  size_t count = 0;
  while (count < SLOTS
         && (constructors[count]
             = array_function (binary, functions, SHT_INIT_ARRAY, count)))
    count++;

  struct function *destructor;
  for (size_t slot = 0; slot < SLOTS
                        && (destructor = array_function (
                                binary, functions, SHT_FINI_ARRAY, slot));
       slot++)
    for (size_t i = 0; i < count; i++)
      if (settle_crtbegin (binary, functions, destructor, constructors[i]))
        return;
}

void
exempt_settle (const struct binary *binary, function_list *functions)
{
  if (!binary_is_relocatable (binary))
    {
      find_crtbegin (binary, functions);
      settle_entry_point (binary, functions);
      settle_init_helpers (binary, functions);
      settle_moved (binary, functions, DT_INIT, "_init");
      settle_moved (binary, functions, DT_FINI, "_fini");
      settle_superseded (binary, functions);
    }
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (function->parent
          || cause_status (function->settled) == STATUS_EXEMPT)
        continue;
      enum cause cause = exemption (binary, function);
      if (cause)
        function->settled = cause;
    }
}
