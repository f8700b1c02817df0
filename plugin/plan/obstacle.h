/* What stands in the way of giving a function a frame record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_OBSTACLE_H
#define FPENFORCE_OBSTACLE_H

/* Set the plan's obstacle and hands_off.  TAKE_FRAME asks GCC for a record,
   and is called only on trial.  */
void find_obstacle (void (*take_frame) ());

#endif
