/* APX instructions, which Zydis 4 does not know.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Each is respelled as an older instruction with the same operand bytes, and
   that is translated.  Registers 16 to 31 become 8 to 15: all that matters is
   that they are neither the stack pointer nor the frame register.  */

#include <string.h>

#include "support/alloc.h"
#include "support/bytes.h"
#include "arch/x86/x86.h"

enum
{
  LONGEST_INSN = 15,
  ESCAPE = 0x0f,
  REX = 0x40,
  EVEX = 0x62,
  OPERAND_SIZE = 0x66,
  VEX = 0xc4,
  REX2 = 0xd5,
  /* Bytes in an EVEX prefix and its opcode.  */
  EVEX_HEAD = 5,
  PROMOTED_MAP = 4
};

/* An instruction whose head, the bytes from START to END, is to be replaced.
 */
struct respelling
{
  const uint8_t *code;
  size_t size, start, end;
  uint8_t head[EVEX_HEAD];
  size_t head_length;
};

static void
emit (struct respelling *respelling, uint32_t byte)
{
  respelling->head[respelling->head_length++] = (uint8_t)byte;
}

static bool
translate (struct respelling *respelling, struct shape *shape)
{
  uint8_t code[2 * LONGEST_INSN + EVEX_HEAD];
  size_t tail = MIN (respelling->size - respelling->end, LONGEST_INSN);
  size_t new_end = respelling->start + respelling->head_length;
  memcpy (code, respelling->code, respelling->start);
  memcpy (code + respelling->start, respelling->head, respelling->head_length);
  memcpy (code + new_end, respelling->code + respelling->end, tail);
  respelling->head_length = 0;
  if (!x86_translate (MODE_X86_64, code, new_end + tail, shape)
      || shape->key_length < new_end)
    return false;

  uint8_t growth = (uint8_t)(respelling->end - new_end);
  shape->insn.length += growth;
  shape->key_length += growth;
  shape->field_start += shape->field_size ? growth : 0;
  /* Two registers may have become one.  */
  shape->may_be_nop = false;
  return true;
}

/* The payload's bits are: map, R4, X4, B4, W, R3, X3, B3.  */
static bool
translate_rex2 (struct respelling *respelling, struct shape *shape)
{
  uint8_t payload = respelling->code[respelling->start + 1];
  respelling->end = respelling->start + 2;
  emit (respelling, REX | bits (payload, 0, 4) | bits (payload, 4, 3));
  if (payload >> 7)
    emit (respelling, ESCAPE);
  return translate (respelling, shape);
}

struct evex
{
  uint32_t map, prefix, wide;
  uint32_t rxb; /* As in REX, with each fourth bit folded into the third.  */
  uint8_t third_operand, opcode;
  bool new_destination, no_flags;
};

static struct evex
parse_evex (const uint8_t *code)
{
  /* Most of the register bits are stored inverted.  */
  uint32_t first = code[1] ^ 0xf0U, second = code[2] ^ 0x7cU,
           third = code[3] ^ 0x08U;
  return (struct evex){
    .map = bits (first, 0, 3),
    .prefix = bits (second, 0, 2),
    .wide = bits (second, 7, 1),
    .rxb = bits (first, 5, 3) | bits (first, 4, 1) << 2
           | bits (second, 2, 1) << 1 | bits (first, 3, 1),
    .third_operand = (uint8_t)(bits (second, 3, 4) | bits (third, 3, 1) << 3),
    .opcode = code[4],
    .new_destination = bits (third, 4, 1),
    .no_flags = bits (third, 2, 1),
  };
}

static bool
is_setcc (const struct evex *evex)
{
  return evex->opcode >> 4 == 4 && evex->prefix == 3;
}

/* Emit the opcode that has the same operands as a promoted instruction.  */
static void
emit_old_opcode (struct respelling *respelling, const struct evex *evex)
{
  enum
  {
    STORE = 0x89,
    SETO = 0x90,
    SHLD = 0x24,
    SHRD = 0x2c,
    MOVBE_STORE = 0x61,
    IMUL = 0xaf
  };
  static const uint8_t unchanged[]
      = { 0x69, 0x6b, 0x80, 0x81, 0x83, 0x84, 0x85, 0x8f, 0xc0,
          0xc1, 0xd0, 0xd1, 0xd2, 0xd3, 0xf6, 0xf7, 0xfe, 0xff };
  uint8_t opcode = evex->opcode;
  if ((opcode < 0x40 && !(opcode & 4))
      || memchr (unchanged, opcode, sizeof unchanged))
    emit (respelling, opcode);
  else if (opcode == MOVBE_STORE
           || (opcode >> 4 == 4 && evex->no_flags && !evex->new_destination))
    emit (respelling, STORE);
  else
    {
      /* IMUL stands for all that compute a register from one operand.  */
      bool shifts_pair = (opcode & 0x7e) == SHLD || (opcode & 0x7e) == SHRD;
      emit (respelling, ESCAPE);
      emit (respelling, is_setcc (evex) ? SETO
                        : shifts_pair   ? opcode | 0x80U
                                        : IMUL);
    }
}

/* Make a push or a pop into push2 or pop2, which also move OTHER.  */
static void
make_pair (struct insn *insn, uint8_t other)
{
  insn->step = (int16_t)(2 * insn->step);
  if (insn->op == OP_STORE)
    {
      insn->offset = insn->step;
      insn->reg2 = other;
      insn->reads |= REG_BIT (other);
    }
  else
    {
      insn->reg2 = insn->reg;
      insn->reg = other;
      insn->writes |= REG_BIT (other);
    }
}

/* An integer instruction that was given an EVEX form.  */
static bool
translate_promoted (struct respelling *respelling, const struct evex *evex,
                    struct shape *shape)
{
  if (evex->prefix == 1)
    emit (respelling, OPERAND_SIZE);
  emit (respelling, REX | evex->wide << 3 | evex->rxb);
  emit_old_opcode (respelling, evex);
  if (!translate (respelling, shape))
    return false;

  /* In setcc and imul with an immediate, the flag only asks for zeros.  */
  struct insn *insn = &shape->insn;
  if (insn->step)
    make_pair (insn, evex->third_operand);
  else if (evex->new_destination && !is_setcc (evex)
           && (evex->opcode & ~2) != 0x69)
    {
      insn->op = OP_OTHER;
      insn->writes = REG_BIT (evex->third_operand);
    }
  return true;
}

/* A vector instruction that names a new register, or one of the VEX
   instructions that were given an EVEX form.  */
static bool
translate_extended (struct respelling *respelling, const struct evex *evex,
                    struct shape *shape)
{
  const uint8_t *code = respelling->code + respelling->start;
  emit (respelling, EVEX);
  emit (respelling, (evex->rxb ^ 7) << 5 | 0x10 | evex->map);
  emit (respelling, code[2] | 4U);
  emit (respelling, code[3]);
  emit (respelling, evex->opcode);
  if (translate (respelling, shape))
    return true;

  emit (respelling, VEX);
  emit (respelling, (evex->rxb ^ 7) << 5 | evex->map);
  emit (respelling,
        evex->wide << 7 | (evex->third_operand ^ 15U) << 3 | evex->prefix);
  emit (respelling, evex->opcode);
  return translate (respelling, shape);
}

bool
x86_translate_apx (const uint8_t *code, size_t size, struct shape *shape)
{
  static const uint8_t prefixes[]
      = { 0x26, 0x2e, 0x36, 0x3e, 0x64, 0x65, 0x66, 0x67, 0xf0, 0xf2, 0xf3 };
  size_t start = 0;
  while (start < MIN (size, LONGEST_INSN)
         && memchr (prefixes, code[start], sizeof prefixes))
    start++;

  struct respelling respelling = {
    .code = code, .size = size, .start = start, .end = start + EVEX_HEAD
  };
  if (size - start > 2 && code[start] == REX2)
    return translate_rex2 (&respelling, shape);
  if (size - start <= EVEX_HEAD || code[start] != EVEX)
    return false;
  struct evex evex = parse_evex (code + start);
  return evex.map == PROMOTED_MAP
             ? translate_promoted (&respelling, &evex, shape)
             : translate_extended (&respelling, &evex, shape);
}
