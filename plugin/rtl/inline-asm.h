/* What a function's asm statements mean for its frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INLINE_ASM_H
#define FPENFORCE_INLINE_ASM_H

#include "rtl/gcc-headers.h"
#include "rtl/c-parts.h"

bool asm_insn_p (const rtx_insn *insn);

/* Read the function's asms, while their operands are still plain to see.  */
void read_asms ();
void forget_asms ();

/* The same object for an asm and for each copy that GCC makes of it.  */
const asm_traits &asm_traits_of (rtx_insn *insn);

/* Whether INSN is an asm that a new frame could break.  */
bool frame_dependent_asm_p (rtx_insn *insn);

/* Learn what the top-level asm STATEMENT defines.  */
void read_top_level_asm (tree statement);

/* Whether a new record changes the value or the use of REGNO.  The frame
   register is a matter of its own.  */
bool record_register_p (unsigned regno);

#endif
