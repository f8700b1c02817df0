/* The addresses that an x86 instruction spells out.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_OPERANDS_H
#define FPENFORCE_MEND_OPERANDS_H

#include "linkage.h"

/* The GOT slot through which INSN calls or jumps, or null.  */
const struct got_slot *slot_operand (const struct binary *binary,
                                     const struct linkage *linkage,
                                     const struct insn *insn, bool in_plt);

/* The address that INSN puts in a register or loads from, or NO_TARGET.  */
uint64_t address_operand (const struct binary *binary,
                          const struct linkage *linkage,
                          const struct insn *insn);

/* Does JUMP go to a register in which SOURCE has added up two unknowns?  */
bool jumps_to_sum (const struct binary *binary, const struct insn *jump,
                   const struct insn *source);

#endif
