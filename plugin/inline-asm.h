/* What a function's asm statements mean for its frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INLINE_ASM_H
#define FPENFORCE_INLINE_ASM_H

#include "arch/arch.h"

bool asm_insn_p (const rtx_insn *insn);

/* What the text of INSN gives away: nothing, if it is not an asm.  */
asm_traits asm_insn_traits (const rtx_insn *insn);

/* An asm in BLOCKS that a new frame would break, or null.  */
rtx_insn *find_frame_dependent_asm (const vec<basic_block> &blocks);

/* Before register allocation: an asm whose operands might not fit in the
   registers that a frame pointer leaves, or null.  */
rtx_insn *find_greedy_asm ();

/* How many general registers a frame pointer leaves to the allocator.  */
unsigned registers_beside_frame ();

#endif
