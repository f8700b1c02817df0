/* A hash table from names to small records.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_NAMES_H
#define FPENFORCE_ASM_NAMES_H

#include "asm/words.h"

struct names
{
  struct name **buckets;
  size_t bucket_count, count;
  bool ignore_case;
};

/* The record of NAME, or null.  */
void *names_find (const struct names *, struct span name);

/* The record of NAME, which starts as SIZE zero bytes and never moves.  */
void *names_get (struct names *, struct span name, size_t size);

void names_clear (struct names *);

#endif
