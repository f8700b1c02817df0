/* Cut the code of a binary into functions, by symbols and unwind entries.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <string.h>

#include "code/exempt.h"
#include "code/hooks.h"
#include "code/partition.h"
#include "code/parts.h"
#include "code/start-up.h"
#include "code/stubs.h"
#include "support/bytes.h"

/* Sections that are exempt from end to end.  */
static enum cause
section_exemption (const struct code_section *section)
{
  const char *name = section->name;
  if (strcmp (name, ".plt") == 0 || strncmp (name, ".plt.", 5) == 0
      || strcmp (name, ".iplt") == 0)
    return CAUSE_PLT;
  if (strcmp (name, ".init") == 0 || strcmp (name, ".fini") == 0)
    return CAUSE_START_UP;
  return CAUSE_NONE;
}

/* An unwind entry, in a list sorted by address.  */
struct fde_key
{
  uint64_t address;
  const struct fde *fde;
};

struct partition
{
  const struct binary *binary;
  VECTOR (struct fde_key) fdes;
  function_list start_up; /* By address.  */
  size_t next_symbol, next_fde, next_start_up;
  function_list functions;
};

/* The next symbol, unwind entry or start-up routine, or NO_TARGET.  */
static uint64_t
next_start (const struct partition *partition)
{
  uint64_t start = NO_TARGET;
  if (partition->next_symbol < partition->binary->symbols.count)
    start = partition->binary->symbols.items[partition->next_symbol].address;
  if (partition->next_fde < partition->fdes.count)
    start = MIN (start, partition->fdes.items[partition->next_fde].address);
  if (partition->next_start_up < partition->start_up.count)
    start = MIN (start,
                 partition->start_up.items[partition->next_start_up].address);
  return start;
}

/* Gather all that starts at the next address; only a start-up routine gets
   its size here.  Set *HAS_EMPTY if there is an unwind entry for no code.  */
static struct function
take_start (struct partition *partition, bool *has_empty)
{
  const struct binary *binary = partition->binary;
  struct function function = { .address = next_start (partition) };
  for (; partition->next_symbol < binary->symbols.count
         && binary->symbols.items[partition->next_symbol].address
                == function.address;
       partition->next_symbol++)
    if (function.name_count++ == 0)
      function.names = &binary->symbols.items[partition->next_symbol];

  *has_empty = false;
  for (; partition->next_fde < partition->fdes.count
         && partition->fdes.items[partition->next_fde].address
                == function.address;
       partition->next_fde++)
    {
      const struct fde *fde = partition->fdes.items[partition->next_fde].fde;
      if (fde->size)
        function.fde = fde;
      else
        *has_empty = true;
    }

  const function_list *start_up = &partition->start_up;
  for (; partition->next_start_up < start_up->count
         && start_up->items[partition->next_start_up].address
                == function.address;
       partition->next_start_up++)
    {
      function.size = start_up->items[partition->next_start_up].size;
      function.settled = function.name_count ? CAUSE_NONE : CAUSE_START_UP;
    }
  return function;
}

/* A function that is only __builtin_unreachable has no code, and so shares
   its address with the next.  Take such names from FUNCTION.  */
static void
split_off_empty (struct partition *partition, struct function *function)
{
  for (; function->name_count; function->name_count--)
    {
      const struct symbol *last = &function->names[function->name_count - 1];
      if (last->size || last->type != STT_FUNC)
        break;
      *PUSH (partition->functions)
          = (struct function){ .address = function->address,
                               .section = function->section,
                               .names = last,
                               .name_count = 1 };
    }
}

/* Constants may follow a function.  The end of those between FROM and TO that
   the last function loads.  */
static uint64_t
skip_literals (const struct partition *partition, uint64_t from, uint64_t to)
{
  if (partition->functions.count == 0
      || !partition->binary->arch->has_literals)
    return from;
  const struct function *last
      = &partition->functions.items[partition->functions.count - 1];
  for (struct insn insn = { 0 };
       from < to && function_next (partition->binary, last, &insn);)
    if (insn.op == OP_LITERAL && insn.target < to)
      from = MAX (from, insn.target + (uint64_t)insn.offset);
  return from;
}

/* If the assembler has marked FROM as data, where that ends, up to
   TO.  Otherwise FROM.  */
static uint64_t
skip_marked_data (const struct binary *binary, uint64_t from, uint64_t to)
{
  size_t i = LOWER_BOUND (binary->mappings, from + 1);
  const struct mapping *marks = binary->mappings.items;
  if (!binary_marks_data (binary, from))
    return from;
  while (i < binary->mappings.count && marks[i].is_data
         && marks[i].address < to)
    i++;
  return i < binary->mappings.count ? MIN (marks[i].address, to) : to;
}

/* The first address from FROM on that is not padding, or TO.  */
static uint64_t
skip_padding (const struct arch *arch, const struct code_section *section,
              uint64_t from, uint64_t to)
{
  while (from < to)
    {
      const uint8_t *code = section->bytes + (from - section->address);
      size_t unit = MIN (arch->alignment, to - from);
      uint64_t filler = read_unsigned (code, unit);
      struct insn insn;
      /* The unwind entry of a signal trampoline starts a byte early, which
         may be inside a NOP.  */
      arch->decode (code, section->address + section->size - from, from,
                    &insn);
      if (insn.op == OP_NOP)
        from += insn.length;
      else if (filler == 0 || filler == arch->trap_filler)
        from += unit;
      else
        break;
    }
  return from;
}

/* The code between FROM and TO, less its opening padding and data.  */
static struct function
gap_between (const struct partition *partition,
             const struct code_section *section, uint64_t from, uint64_t to)
{
  const struct binary *binary = partition->binary;
  from = skip_literals (partition, from, to);
  for (uint64_t before = NO_TARGET; from != before && from < to;)
    {
      before = from;
      from = skip_padding (binary->arch, section,
                           skip_marked_data (binary, from, to), to);
    }
  return (struct function){ .address = from,
                            .size = from < to ? to - from : 0,
                            .section = section,
                            .settled = CAUSE_NO_BOUNDARIES };
}

/* Note whatever is more than padding between FROM and TO.  */
static void
add_gap (struct partition *partition, const struct code_section *section,
         uint64_t from, uint64_t to)
{
  const struct binary *binary = partition->binary;
  struct function gap;
  /* A thunk does not vouch for what follows it.  */
  while ((gap = gap_between (partition, section, from, to)).size)
    {
      struct function thunk = gap;
      thunk.size = function_first_routine (binary, &gap);
      if (!thunk.size
          || !binary->arch->is_thunk (function_code (&thunk), thunk.size))
        break;
      thunk.settled = CAUSE_THUNK;
      *PUSH (partition->functions) = thunk;
      from = thunk.address + thunk.size;
    }
  if (gap.size == 0)
    return;

  /* A long run of NOPs may open with a jump over itself.  */
  struct insn first;
  function_decode (binary, &gap, 0, &first);
  if (first.flow != FLOW_JUMP || first.target != to
      || skip_padding (binary->arch, section, gap.address + first.length, to)
             < to)
    *PUSH (partition->functions) = gap;
}

/* Cut SECTION, up to whose start all symbols and entries are used up.  */
static void
cut_section (struct partition *partition, const struct code_section *section)
{
  uint64_t covered = section->address, end = covered + section->size;
  while (next_start (partition) < end)
    {
      bool has_empty;
      struct function function = take_start (partition, &has_empty);
      function.section = section;
      add_gap (partition, section, covered, function.address);
      covered = MAX (covered, function.address);

      uint64_t stated = function.name_count ? function.names->size : 0;
      if (has_empty || (stated && !function.fde))
        split_off_empty (partition, &function);
      /* Inside a function only a symbol with a size starts another.  */
      if (!stated
          && (function.address < covered
              || !(function.name_count || function.fde || function.size)))
        continue;

      if (stated || function.fde)
        function.size = MIN (stated ? stated : function.fde->size,
                             end - function.address);
      else if (function.size == 0)
        function.size = MIN (next_start (partition), end) - function.address;
      covered = MAX (covered, function.address + function.size);
      if (!function.name_count || function.names->type != STT_OBJECT)
        *PUSH (partition->functions) = function;
    }
  add_gap (partition, section, covered, end);
}

/* Use up what starts before LIMIT, outside the code that is cut.  Only empty
   functions can be there: at the end of a section, or alone in one.  */
static void
pass_over (struct partition *partition, uint64_t limit)
{
  static const struct code_section nowhere = { .name = "" };
  while (next_start (partition) < limit)
    {
      bool has_empty;
      struct function function = take_start (partition, &has_empty);
      const struct code_section *before
          = binary_code_at (partition->binary, function.address - 1);
      function.section = before ? before : &nowhere;
      if (before ? !section_exemption (before)
                 : binary_is_relocatable (partition->binary))
        split_off_empty (partition, &function);
    }
}

static void
add_whole_section (struct partition *partition,
                   const struct code_section *section)
{
  bool has_empty;
  struct function function = { .address = section->address };
  if (next_start (partition) == section->address)
    function = take_start (partition, &has_empty);
  function.section = section;
  function.size = section->size;
  function.settled = section_exemption (section);
  *PUSH (partition->functions) = function;
}

function_list
partition_code (const struct binary *binary)
{
  struct partition partition
      = { .binary = binary, .start_up = start_up_find (binary) };
  SORT (partition.start_up, compare_addresses);
  for (size_t i = 0; i < binary->fdes.count; i++)
    *PUSH (partition.fdes) = (struct fde_key){ binary->fdes.items[i].address,
                                               &binary->fdes.items[i] };
  SORT (partition.fdes, compare_addresses);

  for (size_t i = 0; i < binary->code.count; i++)
    {
      const struct code_section *section = &binary->code.items[i];
      pass_over (&partition, section->address);
      if (section_exemption (section))
        add_whole_section (&partition, section);
      else
        cut_section (&partition, section);
    }
  pass_over (&partition, NO_TARGET);
  free (partition.fdes.items);
  free (partition.start_up.items);

  stubs_settle (binary, &partition.functions);
  parts_attach (binary, &partition.functions);
  exempt_settle (binary, &partition.functions);
  hooks_find (binary, &partition.functions);
  return partition.functions;
}
