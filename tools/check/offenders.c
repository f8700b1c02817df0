/* Spell out the offending instructions of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "offenders.h"

#include <inttypes.h>

#include "support/bytes.h"

static const struct function *
part_of (const struct body *body, size_t index)
{
  const struct decoded_part *part = body->parts.items;
  while (index >= part->first + part->count)
    part++;
  return part->code;
}

bool
offender_next (const struct body *body, size_t *index,
               struct offender *offender)
{
  while (*index < body->insns.count
         && !body_offence (body, &body->insns.items[*index]))
    ++*index;
  if (*index == body->insns.count)
    return false;

  const struct function *part = part_of (body, *index);
  const struct insn *insn = &body->insns.items[(*index)++];
  const uint8_t *code = function_code (part) + (insn->address - part->address);
  const struct arch *arch = body->binary->arch;
  offender->address
      = binary_shown_address (body->binary, part->section, insn->address);
  offender->cause = body_offence (body, insn);
  int size = MIN (insn->length, 4);
  snprintf (offender->text, sizeof offender->text, ".inst 0x%0*" PRIx64,
            2 * size, read_unsigned (code, (size_t)size));
  if (arch->spell)
    arch->spell (code, insn->length, offender->address, offender->text,
                 sizeof offender->text);
  return true;
}
