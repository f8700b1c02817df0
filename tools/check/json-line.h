/* The members of a line of JSON.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_JSON_LINE_H
#define FPENFORCE_JSON_LINE_H

#include "elf/binary.h"

/* Start a line on standard output.  The caller closes it.  */
void line_open (const char *type);

/* Each adds members, with the comma before them.  */
void line_text (const char *key, const char *text);
void line_number (const char *key, uint64_t number);
void line_file (const struct binary *binary);

#endif
