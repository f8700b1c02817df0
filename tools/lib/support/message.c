/* What goes to the terminal: diagnostics, progress and untrusted names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "support/message.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "json.h"

enum
{
  PROGRESS_INTERVAL_MS = 250
};

/* The width of the progress line now on the screen.  */
static int progress_width;

static bool
is_control (const unsigned char *bytes)
{
  return bytes[0] < 0x20 || bytes[0] == 0x7f
         || (bytes[0] == 0xc2 && bytes[1] < 0xa0);
}

void
print_escaped (FILE *out, const char *text)
{
  while (*text)
    {
      size_t length = utf8_length (text);
      if (length == 0 || is_control ((const unsigned char *)text))
        fprintf (out, "\\x%02x", (unsigned char)*text++);
      else
        {
          fwrite (text, 1, length, out);
          text += length;
        }
    }
}

static void __attribute__ ((format (printf, 1, 0)))
print_diagnostic (const char *format, va_list arguments)
{
  char *text;
  if (vasprintf (&text, format, arguments) < 0)
    text = NULL;
  progress_clear ();
  fflush (stdout);
  fprintf (stderr, "%s: ", program_name);
  print_escaped (stderr, text ? text : format);
  fputc ('\n', stderr);
  free (text);
}

void
complain (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  print_diagnostic (format, arguments);
  va_end (arguments);
}

void
fatal (const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  print_diagnostic (format, arguments);
  va_end (arguments);
  exit (EXIT_TROUBLE);
}

void
out_of_memory (void)
{
  fatal ("out of memory");
}

static int64_t
milliseconds (void)
{
  struct timespec now;
  clock_gettime (CLOCK_MONOTONIC, &now);
  return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void
progress_show (const char *format, ...)
{
  static int64_t due;
  int64_t now = milliseconds ();
  if (now < due)
    return;

  bool just_started = due == 0;
  due = now + PROGRESS_INTERVAL_MS;
  if (just_started || !isatty (STDERR_FILENO))
    return;
  va_list arguments;
  va_start (arguments, format);
  fputc ('\r', stderr);
  int width = vfprintf (stderr, format, arguments);
  va_end (arguments);
  if (width < progress_width)
    fprintf (stderr, "%*s", progress_width - width, "");
  else
    progress_width = width;
  fflush (stderr);
}

void
progress_clear (void)
{
  if (progress_width <= 0)
    return;
  fprintf (stderr, "\r%*s\r", progress_width, "");
  fflush (stderr);
  progress_width = 0;
}

void
progress_forget (void)
{
  progress_width = 0;
}
