/* One function for each cause; the tests look for the marked lines.
   SPDX-License-Identifier: GPL-3.0-or-later  */

long step (long);

long
wrapped (long x) /* DECLARED */
{
  if (x < 0)
    return 0;
  return step (x) + 1; /* PULLS */
}

long
leaf (long x)
{
  return 3 * x;
}

long
scheduled (long x)
{
  return step (x * 77) * 77 + 5;
}

__attribute__ ((optimize ("omit-frame-pointer"))) long
opted_out (long x)
{
  return step (x) + 1;
}
