/* The verdict on one function: does any body instruction lack the record?
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_JUDGE_H
#define FPENFORCE_ANALYSIS_JUDGE_H

#include "analysis/body.h"

/* Analyse FUNCTION, leaving the findings in BODY.  One whose verdict is
   settled is not decoded.  */
struct verdict body_judge (struct body *body, const struct binary *binary,
                           const struct function *function);

/* How INSN of a judged BODY offends, or CAUSE_NONE.  */
enum cause body_offence (const struct body *body, const struct insn *insn);

/* Does BODY jump without its record into the middle of one of FUNCTIONS?  That
   one was judged only as it runs when it is called.  */
bool body_enters_another (const struct body *body,
                          const function_list *functions);

#endif
