/* Find where C code uses a register that a frame changes.

       register long *sp __asm__ ("rsp");
       return sp[0];

   An operand of an asm is left to the asm's reader, who sees whether the text
   uses it.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

/* The register that OPERAND is a variable in, or -1.  */
static int
variable_register (tree operand)
{
  tree base = operand ? get_base_address (operand) : NULL_TREE;
  if (!base || !VAR_P (base) || !DECL_HARD_REGISTER (base))
    return -1;
  const char *name = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (base));
  return decode_reg_name (name + (*name == '*'));
}

static void
note_register (register_variables *found, int regno, gimple *statement)
{
  if (regno >= 0 && record_register_p (regno))
    (regno == STACK_POINTER_REGNUM ? found->stack : found->other)
        = { CAUSE_ASM_STACK, gimple_location (statement), 0, nullptr };
}

register_variables
find_register_variables ()
{
  register_variables found = {};
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator at = gsi_start_nondebug_bb (bb); !gsi_end_p (at);
         gsi_next_nondebug (&at))
      {
        gimple *statement = gsi_stmt (at);
        if (gimple_code (statement) != GIMPLE_ASM)
          for (unsigned i = 0; i < gimple_num_ops (statement); i++)
            note_register (&found,
                           variable_register (gimple_op (statement, i)),
                           statement);
      }
  return found;
}
