/* At -O0 even an empty function sets up the PIC register, which is a body.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O0 -m32 -fPIC -fomit-frame-pointer" } */

void
does_nothing (void)
{
}
/* { dg-final { repaired does_nothing omitted } } */
