/* Recognise what Go's compiler runs outside the frame in order to have one.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_GO_H
#define FPENFORCE_ANALYSIS_GO_H

#include "analysis/body.h"

/* Mark the stack check as floor.  BODY is decoded, and not yet traced.  */
void go_mark_stack_check (struct body *body);

/* If INSN of a traced BODY is a call for which the caller builds the record,
   mark it and the undoing of that as floor.  */
void go_mark_lent_record (const struct body *body, struct insn *insn);

#endif
