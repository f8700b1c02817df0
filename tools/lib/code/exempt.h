/* Recognise start-up code and thunks, with or without their names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_EXEMPT_H
#define FPENFORCE_CODE_EXEMPT_H

#include "code/function.h"

void exempt_settle (const struct binary *binary, function_list *functions);

/* The exemption that code called NAME has, or CAUSE_NONE.  */
enum cause exempt_by_name (const struct arch *arch, const char *name);

#endif
