/* How to get from a frame to its caller's, as .eh_frame tells.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* libdw runs the tables, and gives each result as a DWARF expression.  Those
   of compilers, of signal frames and of OpenSSL's assembly all fit one
   formula.  A PLT's does not, but its instructions tell as much.  */

#include "stacks/cfi.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

enum
{
  CACHE_SIZE = 2039 /* A prime, as addresses are often aligned.  */
};

struct cached_step
{
  const struct image *image;
  uint64_t address;
  bool exists;
  struct step step;
};

static const struct formula unknown = { .base = BASE_UNKNOWN };

static uint8_t
register_of (const struct arch *arch, Dwarf_Word dwarf_number)
{
  static const uint8_t x86_64[]
      = { 0, 2, 1, 3, 6, 7, 5, 4, 8, 9, 10, 11, 12, 13, 14, 15 };
  if (arch->elf_machine == EM_X86_64)
    return dwarf_number < ARRAY_SIZE (x86_64) ? x86_64[dwarf_number] : NO_REG;
  return dwarf_number < (arch->elf_machine == EM_386 ? 8 : NO_REG)
             ? (uint8_t)dwarf_number
             : NO_REG;
}

static struct formula
sum (uint8_t base, Dwarf_Word offset)
{
  return (int64_t)offset == (int32_t)offset
             ? (struct formula){ .base = base, .offset = (int32_t)offset }
             : unknown;
}

static struct formula
loaded (struct formula address)
{
  if (address.is_loaded)
    return unknown;
  address.is_loaded = true;
  return address;
}

static struct formula
plus (struct formula formula, Dwarf_Word more)
{
  if (!formula.is_loaded)
    return sum (formula.base, (Dwarf_Word)formula.offset + more);
  if (formula.addend || more > INT16_MAX)
    return unknown;
  formula.addend = (int16_t)more;
  return formula;
}

/* Unless they end by saying otherwise, OPS give a value's place if IS_PLACE.
 */
static struct formula
formula_of (const struct arch *arch, const Dwarf_Op *ops, size_t count,
            bool is_place)
{
  struct formula formula = unknown;
  for (const Dwarf_Op *op = ops; op < ops + count; op++)
    if (op->atom == DW_OP_call_frame_cfa)
      formula = sum (BASE_CFA, 0);
    else if (op->atom >= DW_OP_breg0 && op->atom <= DW_OP_breg31)
      formula = sum (register_of (arch, op->atom - DW_OP_breg0), op->number);
    else if (op->atom == DW_OP_bregx)
      formula = sum (register_of (arch, op->number), op->number2);
    else if (op->atom == DW_OP_regx)
      return sum (register_of (arch, op->number), 0);
    else if (op->atom == DW_OP_plus_uconst)
      formula = plus (formula, op->number);
    else if (op->atom == DW_OP_deref)
      formula = loaded (formula);
    else
      return op->atom == DW_OP_stack_value ? formula : unknown;
  return is_place ? loaded (formula) : formula;
}

static void
read_step (const struct arch *arch, Dwarf_Frame *frame, struct step *step)
{
  Dwarf_Op room[3], *ops;
  size_t count;
  *step = (struct step){ .cfa = unknown, .return_address = unknown };
  if (dwarf_frame_cfa (frame, &ops, &count) == 0)
    step->cfa = formula_of (arch, ops, count, false);

  int column = dwarf_frame_info (frame, NULL, NULL, NULL);
  if (dwarf_frame_register (frame, column, room, &ops, &count) == 0)
    {
      step->is_outermost = count == 0 && ops;
      step->return_address
          = ops ? formula_of (arch, ops, count, true) : sum (arch->link, 0);
    }

  /* One that is undefined is taken to stay, as no caller will ask for it.  */
  for (int number = 0; number < NO_REG; number++)
    {
      uint8_t reg = register_of (arch, (Dwarf_Word)number);
      if (reg != NO_REG
          && dwarf_frame_register (frame, number, room, &ops, &count) == 0
          && count)
        {
          step->changed |= REG_BIT (reg);
          step->registers[reg] = formula_of (arch, ops, count, true);
        }
    }
}

const struct step *
cfi_step (struct cfi_cache *cache, const struct image *image, uint64_t address)
{
  if (!cache->steps)
    cache->steps = xcalloc (CACHE_SIZE, sizeof *cache->steps);
  struct cached_step *entry = &cache->steps[address % CACHE_SIZE];
  if (entry->image != image || entry->address != address)
    {
      void **table = table_slot (&cache->tables, image, 0);
      if (!*table && image->binary.fdes.count)
        *table = dwarf_getcfi_elf (image->binary.elf);
      Dwarf_Frame *frame = NULL;
      entry->image = image;
      entry->address = address;
      entry->exists = dwarf_cfi_addrframe (*table, address, &frame) == 0;
      if (entry->exists)
        read_step (image->binary.arch, frame, &entry->step);
      free (frame);
    }
  return entry->exists ? &entry->step : NULL;
}

static void
end_table (void *table)
{
  if (table)
    dwarf_cfi_end (table);
}

void
cfi_cache_release (struct cfi_cache *cache)
{
  table_release (&cache->tables, end_table);
  free (cache->steps);
}

static struct formula
formula_of_slot (struct unwind_slot slot)
{
  return slot.where == SLOT_UNKNOWN
             ? unknown
             : (struct formula){ .base = slot.reg,
                                 .is_loaded = slot.where == SLOT_MEMORY,
                                 .offset = slot.offset };
}

struct step
step_of_rule (const struct arch *arch, struct unwind_rule rule)
{
  struct step step = { .cfa = unknown,
                       .return_address = formula_of_slot (rule.return_address),
                       .changed = REG_BIT (arch->fp) };
  step.registers[arch->fp] = formula_of_slot (rule.callers_fp);
  if (arch->call_pushes && step.return_address.is_loaded)
    step.cfa = sum (step.return_address.base,
                    (Dwarf_Word)step.return_address.offset + arch->word);
  return step;
}
