/* Judge each function of a binary, and pass the findings on.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_CHECK_H
#define FPENFORCE_CHECK_H

#include "allow.h"
#include "report.h"

struct check
{
  const struct options *options;
  struct survey *profile; /* Null without --perf.  */
  struct allow_list allow_list;
  struct summary summary;
  struct body body;
  size_t binaries;
};

/* The visitors of a scan, whose context is a struct check.  */
void check_binary (const struct binary *binary, void *context);
void check_unread (const struct binary *binary, const char *why,
                   void *context);

#endif
