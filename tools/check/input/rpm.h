/* Read an RPM's header, for the files that its payload only numbers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_RPM_H
#define FPENFORCE_INPUT_RPM_H

#include "input/kind.h"
#include "support/alloc.h"

struct rpm_file
{
  const char *folder, *name; /* In the package's own bytes.  */
  uint64_t size;             /* In the payload.  */
  bool is_regular;
};
typedef VECTOR (struct rpm_file) rpm_file_list;

/* Take all but the payload off PACKAGE; return false if it is damaged.  Fill
   FILES if the payload is of that kind.  The caller frees the items.  */
bool rpm_take_headers (struct slice *package, rpm_file_list *files);

#endif
