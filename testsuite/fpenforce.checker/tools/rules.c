/* Print the unwind rule at each address, or hold all rules against .eh_frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* rules FILE <ADDRESSES    print the rule at each hexadecimal address
   rules FILE compare       print where an x86-64 file's own rules differ  */

#include <dwarf.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>

#include "analysis/unwind.h"
#include "code/partition.h"
#include "elf/load.h"
#include "support/message.h"

const char program_name[] = "rules";

static void
print_slot (const struct arch *arch, struct unwind_slot slot)
{
  if (slot.where == SLOT_UNKNOWN)
    fputs (" lost", stdout);
  else if (slot.reg == arch->sp || slot.reg == arch->fp)
    fputs (slot.reg == arch->sp ? " sp" : " fp", stdout);
  else
    printf (" r%d", slot.reg);
  if (slot.where == SLOT_MEMORY)
    printf ("%+d", slot.offset);
}

static void
print_rule (const struct arch *arch, struct unwind_rule rule)
{
  static const char *const kinds[]
      = { "unknown", "inside", "outside", "clobbered", "outermost" };
  fputs (kinds[rule.kind], stdout);
  print_slot (arch, rule.return_address);
  print_slot (arch, rule.callers_fp);
  putchar ('\n');
}

/* Where CFI has the return address at ADDRESS, if it counts from %rsp.  */
static bool
stated_offset (Dwarf_CFI *cfi, uint64_t address, int64_t *offset)
{
  enum
  {
    DWARF_RSP = 7
  };
  Dwarf_Frame *frame;
  Dwarf_Op *cfa;
  size_t count;
  if (dwarf_cfi_addrframe (cfi, address, &frame) != 0)
    return false;
  bool found = dwarf_frame_cfa (frame, &cfa, &count) == 0 && count == 1
               && cfa->atom == DW_OP_bregx && cfa->number == DWARF_RSP;
  if (found)
    *offset = (int64_t)cfa->number2 - 8;
  free (frame);
  return found;
}

static void
compare (const struct binary *binary, const function_list *functions)
{
  Dwarf_CFI *cfi = dwarf_getcfi_elf (binary->elf);
  struct body body = { 0 };
  for (size_t i = 0; i < functions->count; i++)
    {
      if (functions->items[i].parent)
        continue;
      unwind_trace (&body, binary, &functions->items[i]);
      for (size_t j = 0; j < body.insns.count; j++)
        {
          const struct insn *insn = &body.insns.items[j];
          struct unwind_slot slot
              = unwind_rule_of (&body, insn).return_address;
          int64_t offset;
          if (insn->op != OP_NOP && slot.where == SLOT_MEMORY
              && slot.reg == binary->arch->sp
              && stated_offset (cfi, insn->address, &offset))
            printf ("%s %" PRIx64 "\n",
                    offset == slot.offset ? "agrees" : "differs",
                    insn->address);
        }
    }
  body_release (&body);
  dwarf_cfi_end (cfi);
}

int
main (int argc, char **argv)
{
  elf_version (EV_CURRENT);
  struct binary binary = { .path = argv[1] };
  binary.elf = elf_begin (open (argv[1], O_RDONLY), ELF_C_READ_MMAP, NULL);
  if (binary_load (&binary, "/usr/lib/debug") != LOAD_OK)
    fatal ("%s", binary.problem);
  function_list functions = partition_code (&binary);
  if (argc > 2)
    {
      compare (&binary, &functions);
      return 0;
    }

  struct unwind_table *table = unwind_table_new (&binary, &functions);
  for (char line[64]; fgets (line, sizeof line, stdin);)
    print_rule (binary.arch,
                unwind_table_find (table, strtoull (line, NULL, 16)));
  unwind_table_free (table);
  return 0;
}
