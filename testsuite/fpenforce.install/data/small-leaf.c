/* A function that small-leaves=64 leaves alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

long
small_leaf (long n)
{
  return 3 * n + 1;
}
