/* Learn from the sound links of chains where indirect calls really go.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_SIGHTINGS_H
#define FPENFORCE_MEND_SIGHTINGS_H

#include "graph.h"

/* Note in GRAPH what CHAIN shows.  */
void note_sightings (struct graph *graph, struct view view,
                     struct chain chain);

/* How many chains have shown CALLEE under CALL.  */
uint64_t count_sightings (struct graph *graph, const struct call *call,
                          const struct routine *callee);

#endif
