/* Which registers an asm's operands take, and what they hold.  All of this is
   for before register allocation.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_OPERANDS_H
#define FPENFORCE_ASM_OPERANDS_H

#include "rtl/gcc-headers.h"
#include "rtl/c-parts.h"

/* The operands of the asm INSN into recog_data, with their constraints; return
   how many there are.  */
int extract_operands (rtx_insn *insn);

/* Whether a constraint of the asm INSN asks for REGNO, as "{rbp}" does.  */
bool asm_names_register_p (rtx_insn *insn, unsigned regno);

/* The general registers that an asm takes, if none can be shared.  */
struct register_demand
{
  unsigned named;  /* By a constraint or a clobber.  */
  unsigned chosen; /* By the allocator.  */

  unsigned total () const { return named + chosen; }
};

register_demand asm_register_demand (rtx_insn *insn);

/* Whether X, an operand, has or may get an address in the frame.  */
bool in_frame_p (const_rtx x);

/* Of the asm in recog_data: whether operand I is an input, and is not put in
   the register for a system call's number.  */
bool input_beside_number_p (int i);

/* Whether REGNO holds one of the constants that ORDINARY_P takes, at USER.  */
bool register_always_p (unsigned regno, rtx_insn *user,
                        bool (*ordinary_p) (long long));

/* The always_p of an asm_source.  */
bool operand_always_p (const asm_source *source, int operand,
                       bool (*ordinary_p) (long long));

#endif
