/* A call that gets a bridge.  A tail call would make this a small leaf.
   SPDX-License-Identifier: GPL-3.0-or-later  */

void
copy_bytes (char *to, const char *from, unsigned long size)
{
  __builtin_memcpy (to, from, size);
  to[size] = 0;
}
