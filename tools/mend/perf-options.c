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

static const char *
required (const char *option, const char *value)
{
  if (!value || !*value)
    fatal ("option '%s' needs a value; try --help", option);
  return value;
}

/* Is WORD the option NAME, or at least its first LEAST characters?  */
static bool
is_option (const char *word, const char *name, size_t least)
{
  size_t length = strcspn (word, "=");
  return length >= least && strncmp (word, name, length) == 0;
}

static void
add_targets (struct perf_options *options, const char *list)
{
  for (const char *at = list; at; at = strchr (at, ','))
    {
      at += *at == ',';
      *PUSH (options->targets) = (pid_t)strtol (at, NULL, 10);
    }
}

/* Note what an option that goes to perf means for us.  */
static void
note_short (struct perf_options *options, char letter, const char *value)
{
  options->help |= letter == 'h';
  options->shuns_cache |= letter == 'N' || letter == 'B';
  options->is_system_wide |= strchr ("aCGu", letter) != NULL;
  options->compresses |= letter == 'z';
  options->has_period |= letter == 'c';
  if (letter == 'F')
    options->frequency = value;
  if (letter == 'm')
    options->buffer = value;
  if (letter == 'p' || letter == 't')
    add_targets (options, value);
}

static void
note_long (struct perf_options *options, const char *word, const char *value)
{
  static const struct
  {
    const char *name;
    size_t least;
    char letter;
  } synonyms[] = { { "--all-cpus", 8, 'a' },
                   { "--cgroup", 4, 'G' },
                   { "--compression-level", 5, 'z' },
                   { "--count", 5, 'c' },
                   { "--cpu", 4, 'C' },
                   { "--freq", 4, 'F' },
                   { "--help", 6, 'h' },
                   { "--mmap-pages", 8, 'm' },
                   { "--no-buildid-cache", 12, 'N' },
                   { "--pid", 4, 'p' },
                   { "--tid", 5, 't' },
                   { "--uid", 4, 'u' } };
  for (size_t i = 0; i < ARRAY_SIZE (synonyms); i++)
    if (is_option (word, synonyms[i].name, synonyms[i].least))
      note_short (options, synonyms[i].letter, value);
  /* The second needs perf's own list of build IDs.  */
  options->shuns_ids_in_maps |= is_option (word, "--no-buildid-mmap", 14)
                                || is_option (word, "--buildid-all", 11);
  options->switches_output |= is_option (word, "--switch-output-event", 10);
  options->is_per_thread |= is_option (word, "--per-thread", 6);
  options->limits_size |= is_option (word, "--max-size", 4)
                          || (is_option (word, "--switch-output", 15) && value
                              && strpbrk (value, "BKMG"));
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
  const char *equals = strchr (word, '=');
  if (is_option (word, "--output", 4))
    options->output = required ("-o", equals ? equals + 1 : *++words);
  else if (is_option (word, "--stack-size", 6))
    options->stack_size
        = required ("--stack-size", equals ? equals + 1 : *++words);
  else if (is_option (word, "--symfs", 5))
    options->symfs = required ("--symfs", equals ? equals + 1 : *++words);
  else
    {
      note_long (options, word, equals ? equals + 1 : words[1]);
      keep_word (options, word);
      if (takes_next_word (words))
        keep_word (options, *++words);
    }
  return words + 1;
}

static char **
take_short (struct perf_options *options, char **words)
{
  const char *word = words[0];
  size_t flags = MIN (strcspn (word, short_with_value),
                      strcspn (word, short_with_optional_value));
  const char *letter = word + flags;
  for (const char *at = word + 1; *at && at <= letter; at++)
    note_short (options, *at, at[1] ? at + 1 : words[1]);

  if (*letter == 'o')
    {
      if (flags > 1)
        keep (options, word, flags);
      options->output = required ("-o", letter[1] ? letter + 1 : *++words);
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
  /* With nothing to run or attach to, perf records the whole system.  */
  options.is_system_wide
      |= !options.targets.count && (!*words || (!words[1] && **words == '-'));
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
  free (options->targets.items);
}
