/* Read an allow-list, as the checker writes it or a person types it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Each line is   FUNCTION [file=FILE] [cause=CAUSE] [# comment]  */

#include <ctype.h>
#include <errno.h>
#include <string.h>

#include "allow.h"
#include "support/message.h"

struct line
{
  const char *path;
  size_t number;
  char *rest;
  bool may_be_unused; /* The list is for many programs.  */
};

static const char byte_order_mark[] = "\xef\xbb\xbf";

static _Noreturn void
reject (const struct line *line, const char *problem, const char *word)
{
  fatal ("%s:%zu: %s: '%s'", line->path, line->number, problem, word);
}

/* The length of the blank at TEXT.  Text from a web page has no-break spaces,
   and joined files have a byte order mark in the middle.  */
static size_t
blank_length (const char *text)
{
  if (strncmp (text, byte_order_mark, 3) == 0)
    return 3;
  return strncmp (text, "\xc2\xa0", 2) == 0
             ? 2
             : isspace ((unsigned char)*text) != 0;
}

/* Copy the escape at FROM to *TO in the form that fnmatch reads; return what
   follows it.  */
static char *
copy_escape (const struct line *line, char *from, char **to)
{
  if (!from[1])
    reject (line, "nothing follows the backslash", from);
  *(*to)++ = '\\';
  if (from[1] != 'x')
    {
      *(*to)++ = from[1];
      return from + 2;
    }
  if (!isxdigit ((unsigned char)from[2]) || !isxdigit ((unsigned char)from[3])
      || strncmp (from + 2, "00", 2) == 0)
    reject (line, "\\x needs two hexadecimal digits, 01 to ff", from);
  *(*to)++ = (char)strtoul ((char[]){ from[2], from[3], '\0' }, NULL, 16);
  return from + 4;
}

/* The next word of LINE without its quotes, or null.  The caller frees it.  */
static char *
next_word (struct line *line)
{
  char *from = line->rest;
  while (blank_length (from))
    from += blank_length (from);
  if (!*from || *from == '#')
    return NULL;

  const char *start = from;
  char *word = xcalloc (strlen (from) + 1, 1), *to = word;
  bool quoted = false;
  while (*from && (quoted || !blank_length (from)))
    if (*from == '\\')
      from = copy_escape (line, from, &to);
    else if (*from++ == '"')
      quoted = !quoted;
    else
      *to++ = from[-1];
  if (quoted)
    reject (line, "the quote is not closed", start);
  line->rest = from;
  return word;
}

/* If WORD is KEY followed by a value, that value.  */
static const char *
value_of (const char *word, const char *key)
{
  size_t length = strlen (key);
  return strncmp (word, key, length) == 0 && word[length] ? word + length
                                                          : NULL;
}

static enum cause
parse_cause (const struct line *line, const char *name)
{
  for (enum cause cause = 0; cause < CAUSE_COUNT; cause++)
    if (strcmp (name, cause_name (cause)) == 0
        && (cause_status (cause) == STATUS_VIOLATION
            || cause_status (cause) == STATUS_UNKNOWN))
      return cause;
  reject (line, "no violation has this cause", name);
}

static void
parse_conditions (struct line *line, struct allowance *allowance)
{
  for (char *word; (word = next_word (line)); free (word))
    if (!allowance->file && value_of (word, "file="))
      allowance->file = xstrdup (value_of (word, "file="));
    else if (!allowance->cause && value_of (word, "cause="))
      allowance->cause = parse_cause (line, value_of (word, "cause="));
    else
      reject (
          line,
          "only file=GLOB and cause=CAUSE may follow the function, once each",
          word);
}

/* If GLOB has no wildcards, make it the one name that it matches.  */
static bool
make_literal (char *glob)
{
  for (const char *at = glob; *at; at += *at == '\\' ? 2 : 1)
    if (strchr ("*?[", *at))
      return false;
  char *to = glob;
  for (const char *from = glob; *from; from++)
    {
      from += *from == '\\';
      *to++ = *from;
    }
  *to = '\0';
  return true;
}

static void
parse_line (struct allow_list *list, struct line *line)
{
  char *first = next_word (line);
  if (!first)
    return;
  if (value_of (first, "format="))
    {
      if (strcmp (first, "format=" ALLOW_FORMAT) != 0 || next_word (line))
        reject (line,
                "this version reads only format=" ALLOW_FORMAT
                ", alone on its line",
                first);
      free (first);
      return;
    }
  if (strcmp (first, "unused=ignore") == 0)
    {
      line->may_be_unused = true;
      free (first);
      return;
    }
  if (!*first || value_of (first, "file=") || value_of (first, "cause="))
    reject (line, "a function's name, or *, must come first", first);

  struct allowance allowance
      = { .function = first, .used = line->may_be_unused };
  parse_conditions (line, &allowance);
  if (make_literal (first))
    *PUSH (list->exact) = allowance;
  else
    *PUSH (list->globs) = allowance;
}

/* All of FILE as one string, or null if it is empty.  */
static char *
read_text (FILE *file, const char *path)
{
  char *text = NULL;
  size_t capacity = 0;
  ssize_t length = getdelim (&text, &capacity, '\0', file);
  if (ferror (file))
    fatal ("%s: %s", path, strerror (errno));
  if (length > 0 && text[length - 1] == '\0')
    fatal ("%s: holds a zero byte; save the allow-list as UTF-8 text", path);
  if (length > 0)
    return text;
  free (text);
  return NULL;
}

void
allow_read (struct allow_list *list, const char *path, bool may_be_new)
{
  FILE *file = fopen (path, "r");
  if (!file && may_be_new && errno == ENOENT)
    return;
  if (!file)
    fatal ("%s: %s", path, strerror (errno));
  char *text = read_text (file, path);
  fclose (file);

  struct line line = { .path = path };
  for (char *next = text; next && *next;)
    {
      char *end = next + strcspn (next, "\r\n");
      line.rest = next;
      line.number++;
      next = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
      *end = '\0';
      parse_line (list, &line);
    }
  free (text);
  SORT (list->exact, compare_strings);
}
