/* The report= file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_REPORT_H
#define FPENFORCE_REPORT_H

#include <stdbool.h>

#include "support/verdict.h"

struct report_line
{
  const char *function;
  const char *file;
  const char *unit; /* What the compiler was run on, or null.  */
  int line;
  enum status status;
  enum cause cause;
  bool probe; /* In a trial program of a build system.  */
};

/* Both return false, with errno set, if they fail.  */
bool report_open (const char *path);
bool report_append (const struct report_line *);

#endif
