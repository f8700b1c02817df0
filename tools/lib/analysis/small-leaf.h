/* Recognise a function that is too short to be worth a frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_SMALL_LEAF_H
#define FPENFORCE_ANALYSIS_SMALL_LEAF_H

#include "analysis/body.h"

/* BODY has been judged, and has no frame.  Is it a leaf that leaves the stack
   alone, and is over after at most LIMIT instructions?  */
bool small_leaf_matches (const struct body *body, size_t limit);

#endif
