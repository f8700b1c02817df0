/* Go through an archive of ar's: GNU, BSD or thin.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_AR_H
#define FPENFORCE_INPUT_AR_H

#include "input/kind.h"

struct ar_walk
{
  struct slice rest, long_names;
  bool is_thin, is_damaged;
  /* The current member.  In a thin archive it has only a name, its path.  */
  char *name;
  struct slice contents;
};

struct ar_walk ar_start (struct slice archive);
/* Go on to the next member.  At the end, return false and free the name.  */
bool ar_next (struct ar_walk *walk);

#endif
