/* The functions at which a stack has nothing more to tell.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_ROOTS_H
#define FPENFORCE_STACKS_ROOTS_H

#include "perf/images.h"

/* Is FUNCTION, which is no part, main or code that starts a thread?  */
bool is_root (const struct image *image, const struct function *function);

/* Has the code at LOCATION, which has RULE, ended the chain as the ABIs ask:
   with zero in the frame register, and no way back?  */
bool has_null_frame_pointer (struct location location,
                             struct unwind_rule rule);

#endif
