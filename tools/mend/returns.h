/* What a word that may be a return address turns out to be.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_RETURNS_H
#define FPENFORCE_MEND_RETURNS_H

#include "graph.h"

struct return_point
{
  enum
  {
    RETURN_FALSE,
    RETURN_FROM_CALL,
    RETURN_FROM_SIGNAL,
    RETURN_UNCHECKED /* It is in code that cannot be read.  */
  } kind;
  /* For RETURN_FROM_CALL.  */
  struct call *call;
  struct location location; /* Of its last byte.  */
};

struct return_point return_point_at (struct graph *graph, struct view view,
                                     uint64_t address);

#endif
