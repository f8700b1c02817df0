/* What the tables of the text report share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_TEXT_H
#define FPENFORCE_TEXT_H

#include "summary.h"

/* Print SYMBOL as people write it.  */
void text_function (const char *symbol);

/* End a row with the name of FUNCTION, which may be null, and of FILE.  */
void text_end_row (const char *function, const char *file);

/* How many rows the table of files has, and the lines that end it.  */
size_t text_shown_files (const struct summary *summary);
void text_end_file_table (const struct summary *summary);

#endif
