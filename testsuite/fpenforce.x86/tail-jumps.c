/* A teardown must not split a jump through memory into a load and a jump.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-devirtualize-speculatively" } */

#include "test.h"

struct object
{
  const struct methods *methods;
  long (*callback) (struct object *);
};

struct methods
{
  long (*size) (struct object *);
};

OPAQUE long
only_jumps (struct object *object)
{
  return object->callback (object);
}
/* { dg-final { untouched only_jumps } } */

OPAQUE long
dispatches (struct object *object)
{
  return object->methods->size (object);
}
/* { dg-final { repaired dispatches frameless-leaf } } */
/* { dg-final { fast-path-grows dispatches 3 } } */

OPAQUE long
dispatches_early (struct object *object)
{
  if (RARELY (!object->methods))
    return twice (4) + 1;
  return object->callback (object);
}
/* { dg-final { repaired dispatches_early shrink-wrapped } } */
/* { dg-final { fast-path-grows dispatches_early 3 } } */

OPAQUE long
seven (struct object *object)
{
  return 7;
}

int
main (void)
{
  struct methods methods = { seven };
  struct object full = { &methods, seven }, bare = { 0, seven };
  EXPECT (only_jumps (&full) == 7 && dispatches (&full) == 7);
  EXPECT (dispatches_early (&full) == 7 && dispatches_early (&bare) == 9);
  return 0;
}
