/* Decode a function and its parts, and connect its jumps.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "analysis/body.h"

struct insn *
body_insn_at (const struct body *body, uint64_t address)
{
  for (size_t i = 0; i < body->parts.count; i++)
    {
      const struct decoded_part *part = &body->parts.items[i];
      if (address - part->code->address >= part->code->size)
        continue;
      const uint32_t *owner
          = &body->owners
                 .items[part->first_byte + (address - part->code->address)];
      while (*owner == 0)
        owner--;
      return &body->insns.items[*owner - 1];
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
  struct insn *destination = body_insn_at (body, insn->target);
  if (!destination)
    return;
  if (insn->target != destination->address
      && !(destination == insn + 1
           && insn->target - destination->address
                  == body->binary->arch->optional_prefix))
    {
      insn->misses_boundary = true;
      return;
    }
  insn->destination = (uint32_t)(destination - body->insns.items) + 1;
  if (!destination->label)
    destination->label = (uint32_t)++body->label_count;
}

static void
examine_transfer (struct body *body, struct insn *insn)
{
  const struct binary *binary = body->binary;
  function_relocate (binary, insn);
  if (insn_jumps (insn))
    connect (body, insn);
  else if (insn->flow == FLOW_INDIRECT)
    body->has_indirect_jump = true;
  else if (insn->flow == FLOW_CALL
           && insn->target == insn->address + insn->length
           && binary->arch->call_pushes && !insn->ends_part)
    demote_call (binary->arch, insn);
}

static void
decode_part (struct body *body, const struct function *part)
{
  const struct arch *arch = body->binary->arch;
  const uint8_t *code = function_code (part);
  struct decoded_part decoded
      = { part, body->insns.count, 0, body->owners.count };
  uint32_t *owners = PUSH_ZEROS (body->owners, part->size);

  for (uint64_t at = 0; at < part->size; decoded.count++)
    {
      uint32_t index = (uint32_t)body->insns.count;
      struct insn *insn = PUSH (body->insns);
      arch->decode (code + at, part->size - at, part->address + at, insn);
      owners[at] = index + 1;
      at += insn->length;
      insn->ends_part = at >= part->size;
      /* Kept only if it is one; a branch here would be unpredictable.  */
      *PUSH (body->transfers) = index;
      body->transfers.count -= insn->flow == FLOW_NEXT;
    }
  *PUSH (body->parts) = decoded;
}

void
body_decode (struct body *body)
{
  for (const struct function *part = body->function; part;
       part = part->next_part)
    decode_part (body, part);
  for (size_t i = 0; i < body->transfers.count; i++)
    examine_transfer (body, &body->insns.items[body->transfers.items[i]]);
}

void
body_reset (struct body *body, const struct binary *binary,
            const struct function *function)
{
  *body = (struct body){ .binary = binary,
                         .function = function,
                         .insns = body->insns,
                         .parts = body->parts,
                         .transfers = body->transfers,
                         .owners = body->owners,
                         .rules = body->rules };
  body->insns.count = body->parts.count = body->transfers.count
      = body->owners.count = body->rules.count = 0;
}

void
body_release (struct body *body)
{
  free (body->insns.items);
  free (body->parts.items);
  free (body->transfers.items);
  free (body->owners.items);
  free (body->rules.items);
}
