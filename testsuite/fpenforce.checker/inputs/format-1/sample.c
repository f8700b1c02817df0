/* One function of each status, for the plugin's report.
   SPDX-License-Identifier: GPL-3.0-or-later  */

void other (void);

void
complies (void)
{
  other ();
  __builtin_trap ();
}

long
leaf (long x)
{
  return 3 * x;
}

__attribute__ ((naked)) void
bare (void)
{
  __asm__("ret");
}

void
leaves_unseen (void)
{
  __asm__ volatile("ret");
}
