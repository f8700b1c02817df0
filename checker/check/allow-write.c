/* Add entries to an allow-list, leaving what it holds as it is.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "check/allow.h"
#include "json.h"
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
    fatal ("out of memory");
  return out;
}

static void
close_string (FILE *out)
{
  if (fclose (out) != 0)
    fatal ("out of memory");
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
  write_literal (out, label);
  fputs (" file=", out);
  write_literal (out, base_name (binary->path));
  fprintf (out, " cause=%s", cause_name (cause));
  close_string (out);
}

static int
compare_lines (const void *left, const void *right)
{
  return strcmp (*(char *const *)left, *(char *const *)right);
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

  SORT (list->additions, compare_lines);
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

static bool
write_all (int fd, const char *text, size_t size)
{
  for (ssize_t done; size > 0; text += done, size -= (size_t)done)
    if ((done = write (fd, text, size)) < 0)
      return false;
  return true;
}

size_t
allow_write (struct allow_list *list, const char *path)
{
  int fd = open (path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  off_t old_size = fd < 0 ? -1 : lseek (fd, 0, SEEK_END);
  if (old_size < 0)
    fatal ("%s: %s", path, strerror (errno));

  char *text;
  size_t size;
  FILE *out = open_string (&text, &size);
  size_t count = write_additions (out, list, fd, old_size);
  close_string (out);

  if (!write_all (fd, text, size))
    {
      /* Half a line could allow more than was meant.  */
      const char *problem = strerror (errno);
      fatal ("%s: %s%s", path, problem,
             ftruncate (fd, old_size) == 0 ? "; nothing was added" : "");
    }
  if (close (fd) != 0)
    fatal ("%s: %s", path, strerror (errno));
  free (text);
  return count;
}
