/* Find the PLT of a file that has lost its section headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_STUBS_H
#define FPENFORCE_CODE_STUBS_H

#include "code/function.h"

/* This comes before parts are attached, as a PLT starts like one.  */
void stubs_settle (const struct binary *binary, function_list *functions);

#endif
