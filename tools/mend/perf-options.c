/* The little that `record' must know of perf record's command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf-options.h"

#include <string.h>

#include "support/message.h"

/* The value of these is the rest of the word, or else the next word.  */
static const char short_with_value[] = "CDFGcejkmoprtu";
/* These take the rest of the word, if there is any.  */
static const char short_with_optional_value[] = "ISz";

static const char long_with_value[]
    = " affinity branch-filter call-graph cgroup clang-opt clang-path clockid"
      " control count cpu delay event filter freq max-size mmap-flush"
      " mmap-pages num-thread-synthesize off-cpu-thresh pid proc-map-timeout"
      " realtime setup-filter switch-max-files switch-output-event synth tid"
      " uid vmlinux ";

static void
keep (struct perf_options *options, const char *word, size_t length)
{
  *PUSH (options->others) = xasprintf ("%.*s", (int)length, word);
}

static void
keep_word (struct perf_options *options, const char *word)
{
  keep (options, word, strlen (word));
}

static void
set_output (struct perf_options *options, const char *name)
{
  if (!name || !*name)
    fatal ("option '-o' needs a value; try --help");
  options->output = name;
}

static bool
has_separator (char **words)
{
  while (*words && strcmp (*words, "--") != 0)
    words++;
  return *words;
}

/* Before a `--', a plain word can only be a value, even of an option that is
   abbreviated, or newer than our list.  */
static bool
takes_next_word (char **words)
{
  if (strchr (words[0], '=') || !words[1])
    return false;
  char *name = xasprintf (" %s ", words[0] + 2);
  bool listed = strstr (long_with_value, name);
  free (name);
  return listed || (words[1][0] != '-' && has_separator (words));
}

/* Each of these two takes the option at WORDS, and returns what follows.  */

static char **
take_long (struct perf_options *options, char **words)
{
  const char *word = words[0];
  size_t length = strcspn (word, "=");
  if (length >= strlen ("--ou") && strncmp (word, "--output", length) == 0)
    {
      set_output (options, word[length] ? word + length + 1 : *++words);
      return words + 1;
    }
  options->help |= strcmp (word, "--help") == 0;
  keep_word (options, word);
  if (takes_next_word (words))
    keep_word (options, *++words);
  return words + 1;
}

static char **
take_short (struct perf_options *options, char **words)
{
  const char *word = words[0];
  size_t flags = MIN (strcspn (word, short_with_value),
                      strcspn (word, short_with_optional_value));
  options->help |= memchr (word, 'h', flags) != NULL;

  const char *letter = word + flags;
  if (*letter == 'o')
    {
      if (flags > 1)
        keep (options, word, flags);
      set_output (options, letter[1] ? letter + 1 : *++words);
      return words + 1;
    }
  keep_word (options, word);
  if (*letter && strchr (short_with_value, *letter) && !letter[1] && words[1])
    keep_word (options, *++words);
  return words + 1;
}

struct perf_options
parse_perf_options (char **words)
{
  struct perf_options options = { 0 };
  while (*words && words[0][0] == '-' && words[0][1]
         && strcmp (*words, "--") != 0)
    words = words[0][1] == '-' ? take_long (&options, words)
                               : take_short (&options, words);
  for (; *words; words++)
    keep_word (&options, *words);
  return options;
}

void
perf_options_release (struct perf_options *options)
{
  for (size_t i = 0; i < options->others.count; i++)
    free (options->others.items[i]);
  free (options->others.items);
}
