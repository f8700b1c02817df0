/* Which registers an asm's operands take, and what they hold.  All of this is
   for before register allocation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_OPERANDS_H
#define FPENFORCE_ASM_OPERANDS_H

#include "gcc-headers.h"
#include "c-parts.h"

/* Whether a constraint of the asm INSN asks for REGNO, as "{rbp}" does.  */
bool asm_names_register_p (rtx_insn *insn, unsigned regno);

/* How many registers the asm INSN takes if none can be shared.  */
unsigned asm_appetite (rtx_insn *insn);

/* The always_p of an asm_source.  */
bool operand_always_p (const asm_source *source, int operand,
                       bool (*ordinary_p) (long long));

#endif
