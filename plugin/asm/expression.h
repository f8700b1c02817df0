/* The assembler's constant expressions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_EXPRESSION_H
#define FPENFORCE_ASM_EXPRESSION_H

#include "asm/lexer.h"

/* Whether all of PHRASE is arithmetic on numbers.  If so, set *VALUE.  */
bool constant_p (struct phrase, long long *value);

#endif
