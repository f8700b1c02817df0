/* Find where C code uses a register that a frame changes.

       register long *sp __asm__ ("rsp");
       return sp[0];

   An operand of an asm is left to the asm's reader, who sees whether the text
   uses it, as long as its value stays in that register.  Linux's
   "+r" (current_stack_pointer) does; "a" (sp), or "=r" (copy) : "0" (sp), does
   not.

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
        = finding{ CAUSE_ASM_STACK, gimple_location (statement), 0, nullptr };
}

static const char *
constraint_of (tree operand)
{
  return TREE_STRING_POINTER (TREE_VALUE (TREE_PURPOSE (operand)));
}

/* Note OPERAND of STATEMENT, and the output that it is tied to, unless each
   value stays where it is.  */
static void
note_asm_operand (register_variables *found, gasm *statement, tree operand)
{
  const char *constraint = constraint_of (operand);
  int regno = variable_register (TREE_VALUE (operand));
  const char *digits = constraint + strcspn (constraint, "0123456789");
  unsigned long tie = *digits ? strtoul (digits, nullptr, 10) : ULONG_MAX;
  if (tie < gimple_asm_noutputs (statement))
    {
      int tied = variable_register (
          TREE_VALUE (gimple_asm_output_op (statement, tie)));
      if (tied != regno)
        {
          note_register (found, tied, statement);
          note_register (found, regno, statement);
        }
    }
  if (constraint[strspn (constraint, "=&,rkgmX0123456789")])
    note_register (found, regno, statement);
}

static void
note_statement (register_variables *found, gimple *statement)
{
  if (gasm *with_asm = dyn_cast<gasm *> (statement))
    {
      for (unsigned i = 0; i < gimple_asm_noutputs (with_asm); i++)
        note_asm_operand (found, with_asm, gimple_asm_output_op (with_asm, i));
      for (unsigned i = 0; i < gimple_asm_ninputs (with_asm); i++)
        note_asm_operand (found, with_asm, gimple_asm_input_op (with_asm, i));
    }
  else
    for (unsigned i = 0; i < gimple_num_ops (statement); i++)
      note_register (found, variable_register (gimple_op (statement, i)),
                     statement);
}

register_variables
find_register_variables ()
{
  register_variables found = {};
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple_stmt_iterator at = gsi_start_nondebug_bb (bb); !gsi_end_p (at);
         gsi_next_nondebug (&at))
      note_statement (&found, gsi_stmt (at));
  return found;
}
