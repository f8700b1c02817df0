/* Unwind over a sample's registers and its copy of the top of the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "words.h"

/* Without registers, words are still found by their distance from here.  */
#define UNKNOWN_BOTTOM (UINT64_C (1) << 62)
/* Above these, AArch64 may keep a signature in a return address.  */
#define ADDRESS_BITS ((UINT64_C (1) << 48) - 1)

/* perf's number for REG.  */
static unsigned
perf_register (const struct arch *arch, uint8_t reg)
{
  static const uint8_t x86[] = { 0, 2, 3, 1, 7, 6, 4, 5 };
  return !arch->call_pushes       ? reg
         : reg < ARRAY_SIZE (x86) ? x86[reg]
                                  : reg + 8U;
}

static void
set_register (struct words *words, uint8_t reg, bool is_known, uint64_t value)
{
  words->known = is_known ? words->known | REG_BIT (reg)
                          : words->known & ~REG_BIT (reg);
  words->registers[reg] = words->arch->word == 4 ? (uint32_t)value : value;
}

void
words_start (struct words *words, const struct arch *arch,
             const struct sample *sample)
{
  *words = (struct words){ .arch = arch, .stack = sample->stack };
  uint64_t value;
  for (uint8_t reg = 0; sample->register_abi && reg < NO_REG; reg++)
    if (sample_register (sample, perf_register (arch, reg), &value))
      set_register (words, reg, true, value);
  if (!words_know (words, arch->sp))
    set_register (words, arch->sp, true, UNKNOWN_BOTTOM);
  words->bottom = words->registers[arch->sp];
}

static bool
load (struct words *words, uint64_t address, uint64_t *value)
{
  uint64_t size = (uint64_t)words->arch->word, at = address - words->bottom;
  if (words->stack.size < size || at > words->stack.size - size)
    {
      words->ran_out |= words->stack.size && address >= words->bottom;
      return false;
    }
  *value = size == 8 ? read_word (words->stack.bytes + at)
                     : read_unsigned (words->stack.bytes + at, size);
  return true;
}

/* A value that may not be known.  */
struct value
{
  bool is_known;
  uint64_t number;
};

static struct value
place_of (const struct words *words, struct formula formula, struct value cfa)
{
  struct value base = { false, 0 };
  if (formula.base == BASE_CFA)
    base = cfa;
  else if (formula.base < NO_REG)
    base = (struct value){ words_know (words, formula.base),
                           words->registers[formula.base] };
  base.number += (uint64_t)formula.offset;
  return base;
}

static struct value
evaluate (struct words *words, struct formula formula, struct value cfa)
{
  struct value value = place_of (words, formula, cfa);
  if (value.is_known && formula.is_loaded)
    value.is_known = load (words, value.number, &value.number);
  value.number += (uint64_t)formula.addend;
  return value;
}

/* Compilers do not tell when an epilogue has taken a register back.  Its place
   is then below the stack pointer.  */
static bool
was_popped (const struct words *words, struct formula formula,
            struct value cfa)
{
  struct value place = place_of (words, formula, cfa);
  return formula.is_loaded && place.is_known
         && words_know (words, words->arch->sp)
         && place.number < words->registers[words->arch->sp];
}

/* Give the registers but those of KEPT their values in the caller.  */
static void
restore (struct words *words, const struct step *step, struct value cfa,
         regset kept)
{
  struct value values[NO_REG];
  regset changed = step->changed & ~kept;
  for (regset rest = changed; rest; rest &= rest - 1)
    {
      int reg = __builtin_ctz (rest);
      values[reg] = evaluate (words, step->registers[reg], cfa);
      if (reg != words->arch->fp
          && was_popped (words, step->registers[reg], cfa))
        changed &= ~REG_BIT (reg);
    }
  set_register (words, words->arch->sp, cfa.is_known, cfa.number);
  for (; changed; changed &= changed - 1)
    {
      uint8_t reg = (uint8_t)__builtin_ctz (changed);
      set_register (words, reg, values[reg].is_known, values[reg].number);
    }
}

static uint64_t
without_signature (const struct words *words, uint64_t address)
{
  return words->arch->elf_machine == EM_AARCH64 ? address & ADDRESS_BITS
                                                : address;
}

bool
words_step (struct words *words, const struct step *step, bool keeps_fp,
            uint64_t *address)
{
  if (!step)
    return false;
  const struct arch *arch = words->arch;
  struct value cfa = evaluate (words, step->cfa, (struct value){ 0 });
  struct value caller = evaluate (words, step->return_address, cfa);
  if (!caller.is_known)
    return false;
  restore (words, step, cfa, keeps_fp ? REG_BIT (arch->fp) : 0);
  /* The call has overwritten it.  */
  words->known &= ~REG_BIT (arch->link);
  *address = without_signature (words, caller.number);
  return true;
}

bool
words_follow_record (struct words *words, const struct step *step,
                     uint64_t *address)
{
  const struct arch *arch = words->arch;
  uint64_t record = words->registers[arch->fp], callers_fp;
  if (!words_know (words, arch->fp)
      || (words_know (words, arch->sp) && record < words->registers[arch->sp])
      || !load (words, record + (uint64_t)arch->record_ra, address)
      || !load (words, record + (uint64_t)arch->record_fp, &callers_fp))
    {
      words->known = 0;
      return false;
    }
  if (step)
    restore (words, step, evaluate (words, step->cfa, (struct value){ 0 }), 0);
  else
    {
      words->known = 0;
      set_register (words, arch->sp, arch->call_pushes,
                    record + 2 * (uint64_t)arch->word);
    }
  set_register (words, arch->fp, true, callers_fp);
  words->known &= ~REG_BIT (arch->link);
  *address = without_signature (words, *address);
  return true;
}
