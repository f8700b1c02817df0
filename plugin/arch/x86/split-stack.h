/* The check that -fsplit-stack puts ahead of the prologue.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_X86_SPLIT_STACK_H
#define FPENFORCE_X86_SPLIT_STACK_H

#include "rtl/gcc-headers.h"

/* Whether INSN is part of the check.  */
bool stack_check_p (rtx_insn *insn);

/* Whether mcount is called at NOTE, on the way back from __morestack.  */
bool profiles_before_setup_p (rtx_insn *note);

#endif
