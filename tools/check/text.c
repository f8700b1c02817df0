/* What the tables of the text report share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "text.h"

#include "support/demangle.h"
#include "support/message.h"

void
text_function (const char *symbol)
{
  char *name = demangle (symbol);
  print_escaped (stdout, name);
  free (name);
}

void
text_end_row (const char *function, const char *file)
{
  if (function)
    {
      text_function (function);
      fputs ("  in ", stdout);
    }
  print_escaped (stdout, file);
  putchar ('\n');
}

size_t
text_shown_files (const struct summary *summary)
{
  return MIN (summary->files.count, summary->options->top);
}

void
text_end_file_table (const struct summary *summary)
{
  size_t hidden = summary->files.count - text_shown_files (summary);
  if (hidden)
    printf ("  and %zu more file%s; see --top\n", hidden, plural (hidden));
  putchar ('\n');
}
