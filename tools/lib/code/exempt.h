/* Recognise start-up code and thunks, with or without their names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_EXEMPT_H
#define FPENFORCE_CODE_EXEMPT_H

#include "code/function.h"

void exempt_settle (const struct binary *binary, function_list *functions);

#endif
