/* SVE frames have a size that is known only at run time.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do run } */
/* { dg-options "-O2 -march=armv8.2-a+sve -fstack-clash-protection" } */

#include <arm_sve.h>

#include "test.h"

/* This ABI preserves vector registers, so the call forces many saves.  */
OPAQUE svint64_t
keeps_vector (svint64_t v, long x)
{
  if (x < 0)
    return v;
  return svadd_x (svptrue_b64 (), v, twice (x));
}
/* { dg-final { repaired keeps_vector } } */

int
main (void)
{
  svbool_t all = svptrue_b64 ();
  EXPECT (svmaxv (all, keeps_vector (svdup_s64 (4), -1)) == 4);
  EXPECT (svmaxv (all, keeps_vector (svdup_s64 (4), 3)) == 10);
  return 0;
}
