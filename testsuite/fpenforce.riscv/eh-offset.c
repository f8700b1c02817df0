/* The scheduler puts the offset of __builtin_eh_return among the reloads, and
   it cannot pass that of the register which it comes from.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

void
installs (long offset, void *handler)
{
  __builtin_unwind_init ();
  __builtin_eh_return (offset, handler);
}
/* { dg-final { plain-has-lines installs {ld s0,.*} ... {mv a4,a0} ... {ld a0,.*} } } */
/* { dg-final { repaired installs } } */
/* { dg-final { has-lines installs {mv a4,a0} ... {ld a0,.*} ... {ld s0,.*} } } */
