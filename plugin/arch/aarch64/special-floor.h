/* What AArch64's prologues and epilogues have that others lack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_AARCH64_SPECIAL_FLOOR_H
#define FPENFORCE_AARCH64_SPECIAL_FLOOR_H

#include "rtl/floor.h"

void admit_speculation_state (stretch *entry);
rtx_insn *skip_handler_fork (rtx_insn *jump);
void take_restore_notes (rtx_insn *floor, rtx_insn *body);

#endif
