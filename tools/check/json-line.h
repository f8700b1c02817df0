/* The members of a record of JSON Lines.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_JSON_LINE_H
#define FPENFORCE_JSON_LINE_H

#include "elf/binary.h"

/* Start a record on standard output.  The caller closes it.  */
void record_open (const char *type);

/* Each adds members, with the comma before them.  */
void record_text (const char *key, const char *text);
void record_number (const char *key, uint64_t number);
void record_file (const struct binary *binary);

#endif
