/* Give each .cold part back to the function it was split from.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CODE_PARTS_H
#define FPENFORCE_CODE_PARTS_H

#include "code/function.h"

void parts_attach (const struct binary *binary, function_list *functions);

#endif
