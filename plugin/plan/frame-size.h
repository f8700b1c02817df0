/* How much more stack a path can take once the function is repaired.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_FRAME_SIZE_H
#define FPENFORCE_FRAME_SIZE_H

/* Before register allocation: whether large_frame_p could come to hold.  */
bool may_have_large_frame_p ();

/* After the prologue: whether it allocates more than a page.  */
bool large_frame_p ();

/* After the prologue: 0 if every path allocates the frame.  Otherwise a number
   that is higher the further down the allocation is.  */
unsigned allocation_depth ();

#endif
