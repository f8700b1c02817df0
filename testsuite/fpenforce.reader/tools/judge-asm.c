/* judge-asm TARGET CODE <RANGES: follow machine code with the checker's
   decoders, and name each piece that a frame could disturb.

   A line of RANGES is a name, and the piece's start and end in hex.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arch/targets.h"

static const struct arch *arch;
static uint8_t code[1 << 25];
static size_t code_size;

/* The instructions of one piece that have been reached, and at what depth.  */
static struct
{
  uint64_t address;
  long depth;
} seen[4096];
static size_t seen_count;

static bool
barrier_p (const struct insn *insn)
{
  const uint8_t *bytes = code + insn->address;
  return memchr (bytes, 0xf0, insn->length - 3U)
         && bytes[insn->length - 1] == 0;
}

/* Whether INSN uses the frame in a way that it may not.  Update *DEPTH.  */
static bool
touches_frame_p (const struct insn *insn, long *depth)
{
  regset sp = REG_BIT (arch->sp), used = insn->reads | insn->writes;
  regset link = REG_BIT (arch->link);
  if ((used & REG_BIT (arch->fp))
      || ((insn->flow == FLOW_CALL ? insn->reads : used) & link))
    return true;
  if (arch->link != NO_REG || !(used & sp))
    return used & sp;

  if (insn->op == OP_PUSH_MEMORY && insn->base != arch->sp)
    *depth += arch->word;
  else if (insn->step && insn->reg != arch->sp)
    *depth -= insn->step;
  else if (insn->op == OP_ADD && insn->reg == arch->sp
           && insn->base == arch->sp)
    *depth -= insn->offset;
  else if (insn->flow != FLOW_CALL)
    return (insn->writes & sp) || insn->op == OP_ADD || insn->length < 3
           || !(barrier_p (insn)
                || (insn->offset >= 0 && insn->offset < *depth));
  return *depth < 0;
}

static const char *
reach (uint64_t address, long depth)
{
  for (size_t i = 0; i < seen_count; i++)
    if (seen[i].address == address)
      return seen[i].depth == depth ? NULL : "two depths meet";
  if (address >= code_size || seen_count == sizeof seen / sizeof *seen)
    return "leaves";
  seen[seen_count].address = address;
  seen[seen_count++].depth = depth;
  return NULL;
}

static const char *
follow (const struct insn *insn, long depth, uint64_t start, uint64_t end)
{
  if (insn->flow == FLOW_RETURN || insn->flow == FLOW_INDIRECT)
    return "leaves";
  if (insn->op == OP_INVALID || insn->flow == FLOW_TRAP)
    return NULL;
  if (touches_frame_p (insn, &depth))
    return "touches the frame";

  const char *fault = NULL;
  bool local = (insn->target >= start && insn->target <= end)
               || insn->target == insn->address + insn->length;
  if (insn->flow == FLOW_CALL && local)
    return reach (insn->target, depth + arch->call_pushes);
  if (insn->flow == FLOW_JUMP || insn->flow == FLOW_BRANCH)
    fault = reach (insn->target, depth);
  return fault || insn->flow == FLOW_JUMP
             ? fault
             : reach (insn->address + insn->length, depth);
}

/* Each piece is followed by a return, so a path that strays meets one.  */
static const char *
judge (uint64_t start, uint64_t end)
{
  seen_count = 0;
  const char *fault = reach (start, 0);
  for (size_t i = 0; i < seen_count && !fault; i++)
    {
      uint64_t address = seen[i].address;
      struct insn insn;
      arch->decode (code + address, code_size - address, address, &insn);
      if (address != end)
        fault = follow (&insn, seen[i].depth, start, end);
      else if (seen[i].depth != 0)
        fault = "ends with the stack moved";
    }
  return fault;
}

int
main (int argc, char **argv)
{
  const struct arch *targets[]
      = { &arch_x86_64, &arch_i386, &arch_aarch64, &arch_riscv64 };
  const char *names[] = { "x86_64", "i386", "aarch64", "riscv64" };
  for (int i = 0; i < 4 && argc == 3; i++)
    if (strcmp (argv[1], names[i]) == 0)
      arch = targets[i];
  FILE *file = arch ? fopen (argv[2], "rb") : NULL;
  if (!file)
    return 2;
  code_size = fread (code, 1, sizeof code, file);
  fclose (file);

  for (char line[128], *at; fgets (line, sizeof line, stdin);)
    {
      long name = strtol (line, &at, 10);
      uint64_t start = strtoull (at, &at, 16), end = strtoull (at, NULL, 16);
      const char *fault = judge (start, end);
      printf ("%ld %s\n", name, fault ? fault : "harmless");
    }
  return 0;
}
