/* Find the way into code that no direct jump leads to.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_INDIRECT_H
#define FPENFORCE_ANALYSIS_INDIRECT_H

#include "analysis/tracer.h"

/* Trace what TRACER has not reached.  Where that cannot be done, leave a
   doubt in the body.  */
void follow_indirect_paths (struct tracer *tracer);

#endif
