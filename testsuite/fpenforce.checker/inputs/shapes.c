/* Functions that each miss the frame in one way, given the right flags.
   SPDX-License-Identifier: GPL-3.0-or-later  */

long work (long);

long
leaf (long x)
{
  return 3 * x + 1;
}

long
fast_path (long x)
{
  if (x < 0)
    return x;
  return work (work (x)) + 1;
}

#ifdef __x86_64__
long
hides_clobber (long x)
{
  __asm__ volatile("xchg %0,%%rbp; not %%rbp; xchg %0,%%rbp" : "+r"(x));
  return work (x) + 1;
}
#endif
