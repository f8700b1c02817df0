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

#endif
