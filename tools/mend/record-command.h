/* fpenforce-mend record: run perf record, and mend what it wrote.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_RECORD_COMMAND_H
#define FPENFORCE_MEND_RECORD_COMMAND_H

#include "options.h"

/* Ends as perf did, unless a recording could not be mended.  */
_Noreturn void record_command (struct options *options);

#endif
