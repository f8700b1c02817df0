/* Interrupt handlers leave by iret, and save every register they use.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-options "-O2 -mgeneral-regs-only" } */

#define HANDLER __attribute__ ((interrupt))
#define SAVES_ALL __attribute__ ((no_caller_saved_registers))

extern volatile int pending;
SAVES_ALL void service (void);

HANDLER void
ignores (void *frame)
{
}
/* { dg-final { untouched ignores } } */

/* Dropping the error code takes an instruction.  */
HANDLER void
ignores_fault (void *frame, unsigned long code)
{
}
/* { dg-final { repaired ignores_fault frameless-leaf } } */

HANDLER void
acknowledges (void *frame)
{
  pending = 0;
}
/* { dg-final { checker-says acknowledges ok } } */

HANDLER void
serves (void *frame, unsigned long code)
{
  if (pending)
    service ();
}
/* { dg-final { checker-says serves ok } } */

SAVES_ALL void
polls (int wanted)
{
  if (wanted)
    service ();
  pending = 1;
}
/* { dg-final { repaired polls } } */
