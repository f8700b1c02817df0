/* Values by name.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_NAMES_H
#define FPENFORCE_ASM_NAMES_H

#include "asm/words.h"

struct names
{
  struct htab *table; /* Null while there are none.  */
  bool ignore_case;
};

/* The value of NAME, or null.  */
void *names_find (const struct names *, struct span name);

/* The value of NAME, which starts as SIZE zero bytes and never moves.  */
void *names_get (struct names *, struct span name, size_t size);

void names_clear (struct names *);

#endif
