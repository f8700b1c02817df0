/* A function, or a part of one: its name and its instructions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "code/function.h"

#include <inttypes.h>

struct function *
function_at (const function_list *functions, uint64_t address)
{
  size_t after = LOWER_BOUND (*functions, address + 1);
  if (after == 0)
    return NULL;
  struct function *function = &functions->items[after - 1];
  return address - function->address < function->size ? function : NULL;
}

char *
function_label (const struct binary *binary, const struct function *function)
{
  if (function->name_count)
    return xstrdup (function_name (function));
  if (function->size == function->section->size && function->settled
      && cause_status (function->settled) == STATUS_EXEMPT)
    return xstrdup (function->section->name);
  return xasprintf (
      "%s%s0x%" PRIx64,
      binary_is_relocatable (binary) ? function->section->name : "",
      binary_is_relocatable (binary) ? "+" : "",
      binary_shown_address (binary, function->section, function->address));
}

void
function_relocate (const struct binary *binary, struct insn *insn)
{
  if (binary->relocations.count == 0 || insn->target == NO_TARGET)
    return;
  const struct relocation *relocation
      = binary_relocation_in (binary, insn->address, insn->length);
  if (!relocation)
    return;
  insn->target = relocation->target;
  if (insn->target != NO_TARGET && binary->arch->jumps_from_end)
    insn->target += insn->address + insn->length - relocation->place;
}

void
function_decode (const struct binary *binary, const struct function *part,
                 uint64_t offset, struct insn *insn)
{
  binary->arch->decode (function_code (part) + offset, part->size - offset,
                        part->address + offset, insn);
  function_relocate (binary, insn);
}

bool
function_next (const struct binary *binary, const struct function *part,
               struct insn *insn)
{
  uint64_t offset
      = insn->length ? insn->address + insn->length - part->address : 0;
  if (offset < part->size)
    function_decode (binary, part, offset, insn);
  return offset < part->size;
}

uint64_t
function_first_routine (const struct binary *binary,
                        const struct function *code)
{
  uint64_t furthest = 0;
  for (struct insn insn = { 0 };
       function_next (binary, code, &insn) && insn.op != OP_INVALID;)
    if (insn.flow == FLOW_BRANCH && insn.target - code->address < code->size)
      furthest = MAX (furthest, insn.target);
    else if (!insn_falls_through (&insn) && insn.address >= furthest)
      return insn.address + insn.length - code->address;
  return 0;
}
