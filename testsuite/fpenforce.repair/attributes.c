/* optimize attributes and pragmas: only asking in words exempts.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

#include "test.h"

/* Enough live values to use the frame register as an ordinary one.  */
#define DEFINE(name)                                                          \
  OPAQUE long name (long a, long b, long c)                                   \
  {                                                                           \
    return a < 0 ? 0 : twice (a) + twice (b) + twice (c) + a * b * c;         \
  }

__attribute__ ((optimize ("O3"))) DEFINE (other_level);
/* { dg-final { repaired other_level omitted } } */

__attribute__ ((optimize ("omit-frame-pointer"))) DEFINE (asks);
/* { dg-final { exempt asks omit-attribute } } */

__attribute__ ((optimize ("O3,-fomit-frame-pointer"))) DEFINE (asks_in_list);
/* { dg-final { exempt asks_in_list omit-attribute } } */

__attribute__ ((optimize ("no-omit-frame-pointer"))) DEFINE (asks_not_to);
/* { dg-final { checker-says asks_not_to ok } } */

#pragma GCC push_options
#pragma GCC optimize("omit-frame-pointer")
DEFINE (under_pragma);
/* { dg-final { exempt under_pragma omit-attribute } } */
#pragma GCC pop_options

DEFINE (after_pragma);
/* { dg-final { repaired after_pragma } } */

int
main (void)
{
  long (*const functions[]) (long, long, long)
      = { other_level, asks,         asks_in_list,
          asks_not_to, under_pragma, after_pragma };
  for (int i = 0; i < 6; i++)
    EXPECT (functions[i](1, 2, 3) == 18 && functions[i](-1, 0, 0) == 0);
  return 0;
}
