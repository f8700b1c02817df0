/* Add entries to an allow-list, leaving what it holds as it is.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <string.h>
#include <unistd.h>

#include "allow.h"
#include "json.h"
#include "support/append.h"
#include "support/message.h"

static const char *const preamble[] = {
  "# Known exceptions for fpenforce-check --allow.  Each line is",
  "#   FUNCTION [file=FILE] [cause=CAUSE]",
  "# where FUNCTION and FILE may be globs.",
  ("format=" ALLOW_FORMAT),
};

static FILE *
open_string (char **text, size_t *size)
{
  FILE *out = open_memstream (text, size);
  if (!out)
    out_of_memory ();
  return out;
}

static void
close_string (FILE *out)
{
  if (fclose (out) != 0)
    out_of_memory ();
}

/* Write a word that matches TEXT and nothing else.  */
static void
write_literal (FILE *out, const char *text)
{
  for (size_t length; *text; text += length)
    {
      unsigned char byte = (unsigned char)*text;
      length = utf8_length (text);
      /* 0xc2 and 0xef open the controls and blanks beyond ASCII.  */
      if (length == 0 || byte <= ' ' || byte == 0x7f || byte == 0xc2
          || byte == 0xef)
        {
          fprintf (out, "\\x%02x", byte);
          length = 1;
          continue;
        }
      if (strchr ("\\*?[\"#=", byte))
        fputc ('\\', out);
      fwrite (text, 1, length, out);
    }
}

void
allow_add (struct allow_list *list, const struct binary *binary,
           const char *label, enum cause cause)
{
  size_t size;
  FILE *out = open_string (PUSH (list->additions), &size);
  if (label)
    write_literal (out, label);
  else
    fputc ('*', out);
  fputs (" file=", out);
  write_literal (out, path_base (binary->path));
  fprintf (out, " cause=%s", cause_name (cause));
  close_string (out);
}

/* Write what must follow the SIZE bytes of FD; return how many entries.  */
static size_t
write_additions (FILE *out, struct allow_list *list, int fd, off_t size)
{
  char start[4096], last = '\n';
  ssize_t known = pread (fd, start, sizeof start, 0);
  const char *newline
      = known > 0 && memmem (start, (size_t)known, "\r\n", 2) ? "\r\n" : "\n";
  if (size == 0)
    for (size_t i = 0; i < ARRAY_SIZE (preamble); i++)
      fprintf (out, "%s%s", preamble[i], newline);
  else if (list->additions.count && pread (fd, &last, 1, size - 1) == 1
           && last != '\n')
    fputs (newline, out);

  SORT (list->additions, compare_strings);
  char **lines = list->additions.items;
  size_t written = 0;
  for (size_t i = 0; i < list->additions.count; i++)
    if (i == 0 || strcmp (lines[i], lines[i - 1]) != 0)
      {
        fprintf (out, "%s%s", lines[i], newline);
        written++;
      }
  return written;
}

size_t
allow_write (struct allow_list *list, const char *path)
{
  int fd = append_open (path);
  char *text;
  size_t size;
  FILE *out = open_string (&text, &size);
  size_t count = write_additions (out, list, fd, lseek (fd, 0, SEEK_END));
  close_string (out);
  /* Half a line could allow more than was meant.  */
  append_whole (fd, path, text, size);
  free (text);
  return count;
}
