/* Decode a function and its parts, and connect its jumps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "body.h"

static void
relocate_target (const struct binary *binary, struct insn *insn)
{
  const struct relocation *relocation
      = relocation_in (binary, insn->address, insn->length);
  if (!relocation)
    return;
  insn->target = relocation->target;
  /* x86 counts from the instruction's end, and the addend allows for that.  */
  if (insn->target != NO_TARGET && binary->arch->link == NO_REG)
    insn->target += insn->address + insn->length - relocation->place;
}

void
decode_at (const struct binary *binary, const struct function *part,
           uint64_t offset, struct insn *insn)
{
  binary->arch->decode (function_code (part) + offset, part->size - offset,
                        part->address + offset, insn);
  if (binary->relocations.count && insn->target != NO_TARGET)
    relocate_target (binary, insn);
}

const struct insn *
insn_at (const struct body *body, uint64_t address)
{
  for (size_t i = 0; i < body->parts.count; i++)
    {
      const struct decoded_part *part = &body->parts.items[i];
      if (address - part->code->address >= part->code->size)
        continue;
      const struct insn *first = &body->insns.items[part->first];
      return first
             + lower_bound (first, part->count, sizeof *first, address + 1)
             - 1;
    }
  return NULL;
}

/* `call 1f; 1: pop %ebx' only pushes an address.  */
static void
demote_call (const struct arch *arch, struct insn *insn)
{
  insn->flow = FLOW_NEXT;
  insn->op = OP_STORE;
  insn->base = arch->sp;
  insn->offset = insn->step = (int16_t)-arch->word;
  insn->writes = REG_BIT (arch->sp);
}

static void
connect (struct body *body, struct insn *insn)
{
  enum
  {
    X86_LOCK_PREFIX_LENGTH = 1
  };
  const struct insn *found = insn_at (body, insn->target);
  if (!found)
    return;
  size_t index = (size_t)(found - body->insns.items);
  struct insn *destination = &body->insns.items[index];
  /* Old C libraries jump over a lock prefix when there is one thread.  */
  if (insn->target != destination->address
      && !(destination == insn + 1
           && insn->target - destination->address == X86_LOCK_PREFIX_LENGTH))
    {
      insn->misses_boundary = true;
      return;
    }
  insn->destination = (uint32_t)index + 1;
  if (!destination->label)
    destination->label = (uint32_t)++body->label_count;
}

void
decode_body (struct body *body)
{
  const struct binary *binary = body->binary;
  for (const struct function *part = body->function; part;
       part = part->next_part)
    {
      size_t first = body->insns.count;
      for (uint64_t at = 0; at < part->size;)
        {
          struct insn *insn = PUSH (body->insns);
          decode_at (binary, part, at, insn);
          at += insn->length;
          insn->ends_part = at >= part->size;
        }
      *PUSH (body->parts)
          = (struct decoded_part){ part, first, body->insns.count - first };
    }

  for (size_t i = 0; i < body->insns.count; i++)
    {
      struct insn *insn = &body->insns.items[i];
      if (insn->flow == FLOW_BRANCH || insn->flow == FLOW_JUMP)
        connect (body, insn);
      else if (insn->flow == FLOW_INDIRECT)
        body->has_indirect_jump = true;
      else if (insn->flow == FLOW_CALL
               && insn->target == insn->address + insn->length
               && binary->arch->link == NO_REG && !insn->ends_part)
        demote_call (binary->arch, insn);
    }
}

void
body_release (struct body *body)
{
  free (body->insns.items);
  free (body->parts.items);
}
