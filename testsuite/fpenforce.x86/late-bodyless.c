/* A handler whose only call goes away after GCC has chosen what to save.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O1 -fomit-frame-pointer -mgeneral-regs-only" } */

void never_called (void);

__attribute__ ((interrupt)) void
handler (void **frame)
{
  if (*frame != __builtin_return_address (0))
    never_called ();
}
/* { dg-final { checker-says handler ok } } */
