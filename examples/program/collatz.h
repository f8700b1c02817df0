/* The library that every example builds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef COLLATZ_H
#define COLLATZ_H

/* How many steps of the Collatz sequence lead from N down to 1.  */
unsigned collatz_steps (unsigned long n);

#endif
