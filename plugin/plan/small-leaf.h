/* The short leaves that small-leaves= lets go without a frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SMALL_LEAF_H
#define FPENFORCE_SMALL_LEAF_H

/* After register allocation: whether the insns, as they stand, are those of a
   small leaf.  */
bool small_leaf_p ();

enum leaf_forecast
{
  LEAF_NOT_SMALL,
  LEAF_UNSURE,
  LEAF_SHORT /* Short enough, whatever GCC does with it.  */
};

/* Before register allocation: what small_leaf_p may come to say.  */
leaf_forecast forecast_leaf ();

#endif
