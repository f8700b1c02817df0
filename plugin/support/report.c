/* The report= file: JSON Lines that many compilers append to at once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "support/report.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/allocate.h"
#include "json.h"

enum
{
  REPORT_FORMAT = 1
};

static int descriptor = -1;

bool
report_open (const char *path)
{
  if (descriptor >= 0)
    close (descriptor);
  descriptor = open (path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  return descriptor >= 0;
}

static void
print_line (FILE *out, const struct report_line *line)
{
  fputc ('{', out);
  json_write_member (out, "function", line->function);
  fputc (',', out);
  json_write_member (out, "file", line->file);
  if (line->unit && strcmp (line->unit, line->file) != 0)
    {
      fputc (',', out);
      json_write_member (out, "unit", line->unit);
    }
  fprintf (out, ",\"line\":%d,\"status\":\"%s\"", line->line,
           status_name (line->status));
  if (line->status != STATUS_OK)
    fprintf (out, ",\"cause\":\"%s\"", describe_cause (line->cause)->name);
  if (line->probe)
    fputs (",\"probe\":true", out);
  fprintf (out, ",\"format\":%d}\n", REPORT_FORMAT);
}

bool
report_append (const struct report_line *line)
{
  struct text text;
  print_line (text_open (&text), line);
  char *bytes = text_close (&text);

  /* A single appending write is what keeps lines whole, so the rest of a
     short one is never sent.  */
  ssize_t written
      = TEMP_FAILURE_RETRY (write (descriptor, bytes, text.length));
  int error = written < 0 ? errno : ENOSPC;
  free (bytes);
  errno = error;
  return written == (ssize_t)text.length;
}
