/* Mark the floor: the instructions that cannot but run without the record.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_FLOOR_H
#define FPENFORCE_ANALYSIS_FLOOR_H

#include "analysis/body.h"

/* BODY has been traced.  */
void floor_mark (struct body *body);

#endif
