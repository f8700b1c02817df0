/* Find the C runtime's start-up code where nothing names or bounds it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The program's own code may follow at once, and be just as nameless.  So
   each routine is reached from what the loader calls, and is measured.  */

#include "code/start-up.h"

#include "support/bytes.h"

enum
{
  /* In bytes.  */
  LONGEST_ROUTINE = 192,
  LONGEST_HELPER = 64,
  /* Only functions with a priority come before crtbegin's in .fini_array.  */
  MOST_SLOTS = 64
};

/* Up to SIZE bytes from ADDRESS on; none if that is not code.  */
static struct function
code_at (const struct binary *binary, uint64_t address, uint64_t size)
{
  const struct code_section *section = binary_code_at (binary, address);
  return (struct function){
    .address = address,
    .size
    = section ? MIN (size, section->address + section->size - address) : 0,
    .section = section
  };
}

static struct function
routine_at (const struct binary *binary, uint64_t address)
{
  struct function code = code_at (binary, address, LONGEST_ROUTINE);
  code.size = function_first_routine (binary, &code);
  return code;
}

/* The routine that comes next after BEFORE, if that is one.  */
static struct function
routine_after (const struct binary *binary, struct function before)
{
  struct function rest = code_at (binary, before.address + before.size,
                                  before.size ? LONGEST_ROUTINE : 0);
  for (struct insn insn = { 0 }; function_next (binary, &rest, &insn);)
    if (!insn_is_filler (&insn) || insn.is_landing_pad)
      return routine_at (binary, insn.address);
  return (struct function){ .address = NO_TARGET };
}

static bool
leads_to (const struct binary *binary, struct function from, uint64_t target)
{
  for (struct insn insn = { 0 }; function_next (binary, &from, &insn);)
    if (insn.target == target)
      return true;
  return false;
}

/* The address in slot INDEX of .fini_array, or 0.  */
static uint64_t
destructor_at (const struct binary *binary, size_t index)
{
  Elf_Scn *section = binary_section_of_type (binary, SHT_FINI_ARRAY, NULL);
  Elf_Data *data = elf_rawdata (section, NULL);
  size_t size = gelf_fsize (binary->elf, ELF_T_ADDR, 1, EV_CURRENT);
  if (!data || !data->d_buf || index >= data->d_size / size)
    return 0;
  uint64_t address
      = read_unsigned ((const uint8_t *)data->d_buf + index * size, size);

  /* A linker may leave it all to the relocation.  */
  uint64_t place
      = binary->section_addresses[elf_ndxscn (section)] + index * size;
  data = elf_getdata (binary_section_named (binary, ".rela.dyn"), NULL);
  GElf_Rela entry;
  for (int i = 0; !address && gelf_getrela (data, i, &entry); i++)
    if (entry.r_offset == place)
      return (uint64_t)entry.r_addend;
  return address;
}

/* crtbegin.o holds four routines in a row: two helpers, a destructor that
   calls the first, and a constructor that calls the second.  */
static bool
add_crtbegin (const struct binary *binary, struct function destructor,
              function_list *found)
{
  struct function constructor = routine_after (binary, destructor);
  for (struct insn insn = { 0 }; function_next (binary, &destructor, &insn);)
    {
      struct function first = routine_at (binary, insn.target),
                      second = routine_after (binary, first);
      if (routine_after (binary, second).address == destructor.address
          && leads_to (binary, constructor, second.address))
        {
          *PUSH (*found) = first;
          *PUSH (*found) = second;
          *PUSH (*found) = destructor;
          *PUSH (*found) = constructor;
          return true;
        }
    }
  return false;
}

/* Add ROUTINE, unless a symbol or an unwind entry speaks for it.  */
static void
add_if_unbounded (const struct binary *binary, struct function routine,
                  function_list *found)
{
  size_t next = LOWER_BOUND (binary->symbols, routine.address);
  bool is_bounded = next < binary->symbols.count
                    && binary->symbols.items[next].address == routine.address;
  for (size_t i = 0; i < binary->fdes.count; i++)
    is_bounded |= binary->fdes.items[i].address == routine.address;
  if (routine.size && !is_bounded)
    *PUSH (*found) = routine;
}

/* Add the routine at ADDRESS if it is short and has no loop, nor any call
   unless it MAY_CALL.  */
static void
add_helper (const struct binary *binary, uint64_t address, bool may_call,
            function_list *found)
{
  struct function helper = routine_at (binary, address);
  for (struct insn insn = { 0 }; function_next (binary, &helper, &insn);)
    if (insn.target - address <= insn.address - address
        || (insn.flow == FLOW_CALL && !may_call))
      return;
  if (helper.size <= LONGEST_HELPER && !binary->has_all_names)
    add_if_unbounded (binary, helper, found);
}

/* _start, _init and _fini run straight to a call or a jump.  Return the one
   that is reached from ADDRESS.  */
static struct insn
first_transfer (const struct binary *binary, uint64_t address)
{
  struct function run = code_at (binary, address, LONGEST_ROUTINE);
  for (struct insn insn = { 0 }; function_next (binary, &run, &insn);)
    if (insn.flow != FLOW_NEXT)
      return insn;
  return insn_blank (address, 0);
}

static uint64_t
first_callee (const struct binary *binary, const char *section)
{
  size_t index = elf_ndxscn (binary_section_named (binary, section));
  return index
             ? first_transfer (binary, binary->section_addresses[index]).target
             : NO_TARGET;
}

uint64_t
start_up_entry (const struct binary *binary)
{
  uint64_t entry = binary->header.e_entry;
  const struct code_section *section = binary_code_at (binary, entry);
  /* That of the i386 vDSO is an ordinary function.  */
  if (!section || binary_is_relocatable (binary)
      || first_transfer (binary, entry).flow == FLOW_RETURN)
    return NO_TARGET;
  /* Old linkers gave each library the start of .text as an entry point.  */
  return binary->header.e_type == ET_DYN && entry == section->address
                 && !binary_section_named (binary, ".interp")
             ? NO_TARGET
             : entry;
}

function_list
start_up_find (const struct binary *binary)
{
  function_list found = { 0 };
  if (binary_is_relocatable (binary))
    return found;
  /* GCC may be built to call the destructor from .fini instead.  */
  uint64_t destructor = first_callee (binary, ".fini");
  for (size_t i = 0;
       !add_crtbegin (binary, routine_at (binary, destructor), &found)
       && i < MOST_SLOTS;
       i++)
    destructor = destructor_at (binary, i);

  /* The helpers are load_gp, _start_c and call_weak_fn.  */
  uint64_t entry = start_up_entry (binary);
  struct insn call = first_transfer (binary, entry);
  add_if_unbounded (
      binary, code_at (binary, entry, call.address + call.length - entry),
      &found);
  add_helper (binary, call.target, false, &found);
  add_helper (binary, first_callee (binary, ".init"), false, &found);
  /* BOLT moves _init and _fini out of their sections.  */
  if (binary_section_named (binary, BOLT_OLD_TEXT))
    {
      add_helper (binary, binary_dynamic_value (binary, DT_INIT), true,
                  &found);
      add_helper (binary, binary_dynamic_value (binary, DT_FINI), true,
                  &found);
    }
  return found;
}
