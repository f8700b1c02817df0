/* Find the PLT of a file that has lost its section headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "code/stubs.h"

/* The shape of a PLT is that of
   short straight runs, most of which end in an indirect jump.  */
static bool
is_row_of_stubs (const struct binary *binary, const struct function *function)
{
  enum
  {
    LONGEST_RUN = 32
  };
  size_t stubs = 0, run = 0;
  for (struct insn insn = { 0 }; function_next (binary, function, &insn);)
    {
      /* RISC-V's stubs link to a temporary.  */
      bool ends_stub
          = insn.flow == FLOW_INDIRECT
            || (insn.flow == FLOW_CALL
                && (insn.writes & binary->arch->thunk_registers))
            || (insn.flow == FLOW_JUMP && insn.target == function->address);
      stubs += ends_stub;
      run = ends_stub ? 0
                      : run
                            + (insn_is_filler (&insn) || insn.flow == FLOW_TRAP
                                   ? 0
                                   : insn.length);
      if (run > LONGEST_RUN
          || (!ends_stub && insn.flow != FLOW_NEXT && insn.flow != FLOW_TRAP)
          || (insn.writes & REG_BIT (binary->arch->fp)))
        return false;
    }
  return stubs > 1;
}

void
stubs_settle (const struct binary *binary, function_list *functions)
{
  for (size_t i = 0; binary->rebuilt && i < functions->count; i++)
    if (!functions->items[i].name_count
        && is_row_of_stubs (binary, &functions->items[i]))
      functions->items[i].settled = CAUSE_PLT;
}
