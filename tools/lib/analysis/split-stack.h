/* Recognise the check that -fsplit-stack puts before the prologue.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_SPLIT_STACK_H
#define FPENFORCE_ANALYSIS_SPLIT_STACK_H

#include "analysis/body.h"

/* BODY has been decoded, and not yet traced.  */
void split_stack_mark (struct body *body);

#endif
