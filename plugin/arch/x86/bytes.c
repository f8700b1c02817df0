/* The x86 instructions that people spell as bytes, for old assemblers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/x86/syntax.h"

#include <string.h>

enum form
{
  BARE,
  TRAP,
  EXTENDED,  /* A ModRM byte follows, and its middle field is no register.  */
  REGISTERS, /* A ModRM byte follows.  */
  REGISTERS_AND_BYTE,
  VECTORS, /* A ModRM byte follows, with vector registers or memory.  */
  VECTORS_AND_BYTE
};

static const struct opcode
{
  uint8_t size, bytes[6];
  enum form form;
} opcodes[] = {
  { 1, { 0x90 }, BARE },                   /* nop, pause */
  { 1, { 0xcc }, TRAP },                   /* int3 */
  { 1, { 0xf1 }, TRAP },                   /* int1 */
  { 1, { 0xf4 }, TRAP },                   /* hlt */
  { 1, { 0x87 }, REGISTERS },              /* xchg, as a marker */
  { 1, { 0x89 }, REGISTERS },              /* mov, as a NOP */
  { 1, { 0x8d }, REGISTERS },              /* lea, as a NOP */
  { 2, { 0xeb, 0 }, BARE },                /* jmp to what follows */
  { 5, { 0xe9, 0, 0, 0, 0 }, BARE },       /* likewise */
  { 6, { 0xc7, 0xf8, 0, 0, 0, 0 }, BARE }, /* xbegin, likewise */
  { 1, { 0xc6 }, REGISTERS_AND_BYTE },     /* xabort */
  { 2, { 0x0f, 0x0b }, TRAP },             /* ud2 */
  { 2, { 0x0f, 0x0d }, EXTENDED },         /* prefetchw */
  { 2, { 0x0f, 0x18 }, EXTENDED },         /* prefetch */
  { 2, { 0x0f, 0x1c }, EXTENDED },         /* cldemote */
  { 2, { 0x0f, 0x1f }, EXTENDED },         /* nop */
  { 2, { 0x0f, 0x1e }, EXTENDED },         /* endbr, rdssp */
  { 2, { 0x0f, 0x31 }, BARE },             /* rdtsc */
  { 2, { 0x0f, 0x33 }, BARE },             /* rdpmc */
  { 2, { 0x0f, 0x77 }, BARE },             /* emms */
  { 2, { 0x0f, 0xa2 }, BARE },             /* cpuid */
  { 2, { 0x0f, 0xa6 }, EXTENDED },         /* PadLock's hashes */
  { 2, { 0x0f, 0xa7 }, EXTENDED },         /* and its ciphers */
  { 2, { 0x0f, 0xae }, EXTENDED },         /* fences, clwb, xsave, tpause */
  { 2, { 0x0f, 0xb8 }, REGISTERS },        /* popcnt */
  { 2, { 0x0f, 0xbc }, REGISTERS },        /* tzcnt */
  { 2, { 0x0f, 0xbd }, REGISTERS },        /* lzcnt */
  { 2, { 0x0f, 0xc7 }, EXTENDED },         /* rdrand, rdseed, rdpid */
  { 3, { 0x0f, 0x38, 0xf0 }, REGISTERS },  /* crc32 */
  { 3, { 0x0f, 0x38, 0xf1 }, REGISTERS },  /* crc32 */
  { 3, { 0x0f, 0x38, 0xf8 }, REGISTERS },  /* movdir64b */
  { 3, { 0x0f, 0x38, 0xf9 }, REGISTERS },  /* movdiri */
  { 3, { 0xc5, 0xf8, 0x77 }, BARE },       /* vzeroupper */
  { 5, { 0xc4, 0xe2, 0x78, 0x49, 0xc0 }, BARE }, /* tilerelease */
};

/* After 0f 01: monitor, mwait, clac, stac, xgetbv, xsetbv, xend, xtest,
   serialize, rdpkru, wrpkru, rdtscp, monitorx, mwaitx, clzero, rdpru.  */
static const char group_7[]
    = "\xc8\xc9\xca\xcb\xd0\xd1\xd5\xd6\xe8\xee\xef\xf9\xfa\xfb\xfc\xfd";

/* Whether OPCODE, after 0f and MAP, is one of SSSE3, SSE4, AES, SHA, GFNI or
   pclmulqdq that has no general register.  The gaps only trap.  */
static bool
vector_opcode_p (uint8_t map, uint8_t opcode)
{
  if (opcode >= 0xc8 && opcode <= 0xdf)
    return map == 0x38 || map == 0x3a;
  if (map == 0x3a)
    return opcode <= 0x0f || (opcode >= 0x40 && opcode <= 0x44);
  return map == 0x38 && opcode <= 0x41;
}

/* Whatever a REX prefix adds, and %ah and %ch too.  */
static bool
frame_register_p (unsigned field)
{
  return (field & 7) == 4 || (field & 7) == 5;
}

/* The size of the operands at BYTES, or 0 if they may use the frame.  */
static size_t
operands_size (enum form form, const uint8_t *bytes, size_t size)
{
  if (size == 0
      || (form != EXTENDED && form < VECTORS
          && frame_register_p (bytes[0] >> 3)))
    return 0;
  unsigned mode = bytes[0] >> 6, base = bytes[0] & 7;
  size_t length = 1 + (form == REGISTERS_AND_BYTE || form == VECTORS_AND_BYTE);
  if (mode != 3 && base == 4)
    {
      if (size < 2 || (bytes[1] >> 3 & 7) == 5)
        return 0;
      base = bytes[1] & 7;
      length++;
    }

  if (mode == 0 && base == 5)
    length += 4;
  else if (frame_register_p (base) && (mode != 3 || form < VECTORS))
    return 0;
  length += mode == 1 ? 1 : mode == 2 ? 4 : 0;
  return length <= size ? length : 0;
}

static size_t
read_opcode (const uint8_t *bytes, size_t size, struct action *action)
{
  if (size >= 3 && bytes[0] == 0x0f && bytes[1] == 0x01)
    return memchr (group_7, bytes[2], sizeof group_7 - 1) ? 3 : 0;

  if (size >= 3 && bytes[0] == 0x0f && vector_opcode_p (bytes[1], bytes[2]))
    {
      enum form form = bytes[1] == 0x3a ? VECTORS_AND_BYTE : VECTORS;
      size_t rest = operands_size (form, bytes + 3, size - 3);
      return rest ? 3 + rest : 0;
    }

  const struct opcode *end = opcodes + sizeof opcodes / sizeof *opcodes;
  for (const struct opcode *op = opcodes; op < end; op++)
    if (op->size <= size && memcmp (op->bytes, bytes, op->size) == 0)
      {
        action->flow = op->form == TRAP ? FLOW_TRAP : FLOW_NEXT;
        if (op->form <= TRAP)
          return op->size;
        size_t rest
            = operands_size (op->form, bytes + op->size, size - op->size);
        return rest ? op->size + rest : 0;
      }
  return 0;
}

size_t
x86_read_bytes (struct asm_mode *mode, const uint8_t *bytes, size_t size,
                struct action *action)
{
  static const char plain_prefixes[] = "\x26\x2e\x36\x3e\x64\x65\xf2\xf3";
  unsigned prefix
      = *bytes == 0x66   ? PREFIX_SIZE
        : *bytes == 0xf0 ? PREFIX_LOCK
        : memchr (plain_prefixes, *bytes, sizeof plain_prefixes - 1)
            ? PREFIX_PLAIN
            : 0;
  if (prefix)
    {
      mode->prefixes |= prefix;
      return 1;
    }

  size_t rex = mode->source->word_size == 8 && (*bytes & 0xf0) == 0x40;
  size_t length = read_opcode (bytes + rex, size - rex, action);
  /* This prefix would cut a jump's address to 16 bits.  */
  bool cut = (mode->prefixes & PREFIX_SIZE) && length > 0
             && (bytes[rex] == 0xc7 || (bytes[rex] & 0xfd) == 0xe9);
  mode->prefixes = 0;
  return length && !cut ? rex + length : 0;
}
