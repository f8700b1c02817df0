/* Finding one's way from a function's entry.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CFG_WALK_H
#define FPENFORCE_CFG_WALK_H

#include "rtl/gcc-headers.h"

/* Whether INSN is more than a note, a debug insn, a USE or a CLOBBER.  */
bool real_insn_p (const rtx_insn *insn);

/* Whether the real INSN is the NOP that -O0 keeps a source line with.  */
bool nop_p (rtx_insn *insn);

bool tail_call_p (const rtx_insn *insn);

/* The function that the source names in CALL, or null.  */
tree called_function (const rtx_insn *call);

/* Whether the real INSN mentions a register that points into the stack.  */
bool uses_frame_p (const rtx_insn *insn);

/* Whether BB has an edge to the exit block.  */
bool leaves_function_p (basic_block bb);

/* Emit (use REG) where every path from the entry will meet it before any
   real insn, and return it.  */
rtx_insn *emit_use_at_entry (rtx reg);

/* The first insn of BB for which WANTED_P holds, or null.  */
rtx_insn *find_in_block (basic_block bb, bool (*wanted_p) (rtx_insn *));

/* Add to BLOCKS those that the entry reaches without meeting an insn for
   which STOP_P holds, and return one such insn, or null.  */
rtx_insn *collect_blocks_before (bool (*stop_p) (rtx_insn *),
                                 vec<basic_block> *blocks);

/* Whether -fzero-call-used-regs may add code to each return.  */
bool clears_on_return_p ();

/* Whether the function will come down to a lone return or tail jump.  */
bool bodyless_p ();

#endif
