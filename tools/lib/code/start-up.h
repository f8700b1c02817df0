/* Find the C runtime's start-up code where nothing names or bounds it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_START_UP_H
#define FPENFORCE_CODE_START_UP_H

#include "code/function.h"

/* The section in which BOLT leaves the code that it has rewritten.  */
#define BOLT_OLD_TEXT ".bolt.org.text"

/* Its routines, in no order.  The caller frees the items.  */
function_list start_up_find (const struct binary *binary);

/* Where the program starts, or NO_TARGET.  */
uint64_t start_up_entry (const struct binary *binary);

#endif
