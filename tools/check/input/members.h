/* Visit a binary, or the members of a static library.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_MEMBERS_H
#define FPENFORCE_INPUT_MEMBERS_H

#include "input/source.h"

void members_visit (struct scan *scan, struct source source,
                    struct slice file);

/* Count the archive at SOURCE itself, or refuse it, by whether it IS_DAMAGED
   and by what has become of the counts since BEFORE.  */
void members_conclude (struct scan *scan, struct source source,
                       bool is_damaged, struct scan_counts before);

#endif
