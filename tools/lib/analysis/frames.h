/* Find the state of the frame at each instruction of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_FRAMES_H
#define FPENFORCE_ANALYSIS_FRAMES_H

#include "analysis/body.h"

/* Set the frame of each instruction of BODY, and its rule if BODY has room
   for rules.  */
void frames_find (struct body *body);

#endif
