/* A cause, and what explains it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_FINDING_H
#define FPENFORCE_FINDING_H

#include "rtl/inline-asm.h"

/* Insns go by number: the garbage collector does not know of this.  */
struct finding
{
  cause why;
  location_t where;
  int insn_uid;
  const asm_traits *culprit; /* If it is an asm that depends on the frame.  */
};

inline finding
blame (cause why, const rtx_insn *insn)
{
  return { why, insn ? INSN_LOCATION (insn) : UNKNOWN_LOCATION,
           insn ? INSN_UID (insn) : 0, nullptr };
}

/* INSN is an asm that depends on the frame.  */
inline finding
blame_asm (rtx_insn *insn)
{
  finding found = blame (CAUSE_ASM_STACK, insn);
  found.culprit = &asm_traits_of (insn);
  return found;
}

#endif
