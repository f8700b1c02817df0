/* classify ARCH <CODE: what the checker's decoder says of each instruction.
   SPDX-License-Identifier: GPL-3.0-or-later

   A line has the offset, the length, the flow, the target or "-", the mask of
   the registers written, and for a sum or an access its offset and step.  */

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "arch/targets.h"

static void
print_insn (const struct insn *insn)
{
  static const char *const flows[]
      = { "next", "call", "branch", "jump", "indirect", "return", "trap" };
  printf ("%" PRIx64 " %d %s ", insn->address, insn->length,
          insn->op == OP_INVALID ? "invalid" : flows[insn->flow]);
  if (insn->target != NO_TARGET && insn->flow != FLOW_NEXT)
    printf ("%" PRIx64, insn->target);
  else
    putchar ('-');
  printf (" %" PRIu32, insn->writes);
  if (insn->reg != NO_REG)
    printf (" %" PRId32 " %d", insn->offset, insn->step);
  putchar ('\n');
}

int
main (int argc, char **argv)
{
  static uint8_t code[1 << 23];
  if (argc != 2)
    return 1;
  const struct arch *arch
      = strcmp (argv[1], "aarch64") == 0 ? &arch_aarch64 : &arch_riscv64;
  size_t size = fread (code, 1, sizeof code, stdin);
  struct insn insn;
  for (size_t at = 0; at < size; at += insn.length)
    {
      /* Four bytes are too few for two instructions to be taken as one.  */
      arch->decode (code + at, size - at < 4 ? size - at : 4, at, &insn);
      print_insn (&insn);
    }
  return 0;
}
