/* What is known of the C library's routines, by their symbols.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ROUTINES_H
#define FPENFORCE_ROUTINES_H

#include <stdbool.h>

/* Whether programs work or wait in NAME, and it runs without a frame.  */
bool frameless_routine_p (const char *name);

/* Whether NAME looks at its caller's frame or return address.  */
bool inspects_caller_p (const char *name);

#endif
