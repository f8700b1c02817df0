/* Cut the code of a binary into functions, by symbols and unwind entries.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_PARTITION_H
#define FPENFORCE_CODE_PARTITION_H

#include "code/function.h"

/* With parts attached and exemptions settled.  The caller frees the items.  */
function_list partition_code (const struct binary *binary);

#endif
