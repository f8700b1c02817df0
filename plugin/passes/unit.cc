/* Learn what the unit as a whole means for its functions' asm.

   Top-level asms are written out, and gone, before any function is compiled.
   Only what they define is wanted.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "plan/exemption.h"

void
read_top_level_asms ()
{
  for (asm_node *node = symtab->first_asm_symbol (); node;
       node = next_asm_node (node))
    read_top_level_asm (node->asm_str);

  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
    if (!node->definition && DECL_ASSEMBLER_NAME_SET_P (node->decl))
      asm_note_callee (symbol_name (node->decl));
    else if (!node->definition && DECL_NAME (node->decl))
      asm_note_callee (IDENTIFIER_POINTER (DECL_NAME (node->decl)));
}
