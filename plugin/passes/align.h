/* The calls whose stack must stay as aligned as GCC alone has it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ALIGN_H
#define FPENFORCE_ALIGN_H

/* List them in the plan, once the asms have been read.  */
void find_aligned_calls ();

#endif
