/* Learn from the sound links of chains where indirect calls really go.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_SIGHTINGS_H
#define FPENFORCE_MEND_SIGHTINGS_H

#include "graph.h"

/* Note in GRAPH what CHAIN shows.  KNOWN holds what has been noted before.  */
void note_sightings (struct graph *graph, struct table *known,
                     struct view view, struct chain chain);

#endif
