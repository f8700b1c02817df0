/* Telling the user what became of each function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANNOUNCE_H
#define FPENFORCE_ANNOUNCE_H

#include "gcc-headers.h"
#include "c-parts.h"

/* Give the diagnostics and the report line for the current function.
   CULPRIT is the source that explains a violation, if known.  */
void announce (status, cause, location_t culprit);

/* At start-up: point out, if asked, that this run will generate no code.  */
void announce_slim_lto ();

#endif
