/* Mend one recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_MEND_H
#define FPENFORCE_MEND_MEND_H

#include "options.h"

/* Write the output of OPTIONS from its input, and print the summary.  Any
   trouble is fatal.  */
void mend (const struct options *options);

#endif
