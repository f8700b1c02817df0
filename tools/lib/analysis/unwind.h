/* The unwind rule at any instruction, from the machine code alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_UNWIND_H
#define FPENFORCE_ANALYSIS_UNWIND_H

#include "analysis/body.h"

/* Decode FUNCTION, which is no part, into BODY, and give each instruction its
   frame state and its rule.  Stubs and other exempt code get them too.  Code
   that has no known way in is left without instructions.  */
void unwind_trace (struct body *body, const struct binary *binary,
                   const struct function *function);

/* The rule of INSN, which is in a BODY that unwind_trace has filled.  */
static inline struct unwind_rule
unwind_rule_of (const struct body *body, const struct insn *insn)
{
  return body->rules.items[insn - body->insns.items];
}

/* The rules of one binary, each function's worked out when first needed.  Its
   size depends on how much code was asked about, not on how often.  */
struct unwind_table;

/* BINARY and the items of FUNCTIONS must outlive the table.  */
struct unwind_table *unwind_table_new (const struct binary *binary,
                                       const function_list *functions);
void unwind_table_free (struct unwind_table *table);

/* The rule of the instruction that holds ADDRESS.  For a return address, ask
   about the byte before it.  */
struct unwind_rule unwind_table_find (struct unwind_table *table,
                                      uint64_t address);

#endif
