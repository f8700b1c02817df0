/* Telling the user what became of each function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANNOUNCE_H
#define FPENFORCE_ANNOUNCE_H

#include "plan/finding.h"

/* Give the diagnostics and the report line for the current function.  */
void announce (status, const finding &);

/* Write "WHAT: " and FOUND to the dump, if there is one.  */
void dump_finding (const char *what, const finding &found);

/* Say, if asked, that CALL of the symbol CALLEE gets no bridge, for REASON. */
void announce_unbridged (rtx_insn *call, rtx callee, const char *reason);

#endif
