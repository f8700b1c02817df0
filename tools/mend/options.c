/* The command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "options.h"

#include <getopt.h>
#include <string.h>

#include "buffers.h"
#include "preload.h"
#include "support/usage.h"

#define QUOTE(number) #number
#define SPELL(number) QUOTE (number)

/* clang-format off */
static const char help[] =
  "Usage: fpenforce-mend [OPTION]... [-i FILE] -o FILE\n"
  "  or:  fpenforce-mend [OPTION]... record [PERF-OPTION]... [-- COMMAND...]\n"
  "Put the missing callers back in the stacks that perf records.\n"
  "\n"
  "The first form mends a recording from `perf record -g'.  A caller that the code\n"
  "does not prove is shown as [unknown].  The second runs perf record so that the\n"
  "callers are exact, and leaves a mended perf.data, or the file that -o names.\n"
  "\n"
  "  -i, --input=FILE       the recording, or - for a pipe (default: perf.data)\n"
  "  -o, --output=FILE      where the mended copy goes, or - for a pipe; an older\n"
  "                         FILE is kept as FILE.old\n"
  "      --stack-size=SIZE  bytes of stack that `record' takes with each sample\n"
  "                         (default: what perf keeps up with, up to " SPELL (FULL_STACK_SIZE) ")\n"
  "      --symfs=DIR        look for the recorded paths under DIR first\n"
  "      --buildid-dir=DIR  perf's cache of binaries (default: ~/.debug)\n"
  "      --debug-dir=DIR    look for debug files in DIR (default: /usr/lib/debug)\n"
  "  -h, --help             show this help\n"
  "      --version          show the version\n"
  "\n"
  "Exit status: 0 if the copy was written, 2 if not.  `record' ends as perf does.\n";
/* clang-format on */

enum
{
  OPTION_BUILDID_DIR = FIRST_LONG_OPTION,
  OPTION_DEBUG_DIR,
  OPTION_STACK_SIZE,
  OPTION_SYMFS,
  OPTION_VERSION
};

static const struct option long_options[] = {
  { "buildid-dir", required_argument, NULL, OPTION_BUILDID_DIR },
  { "debug-dir", required_argument, NULL, OPTION_DEBUG_DIR },
  { "help", no_argument, NULL, 'h' },
  { "input", required_argument, NULL, 'i' },
  { "output", required_argument, NULL, 'o' },
  { "stack-size", required_argument, NULL, OPTION_STACK_SIZE },
  { "symfs", required_argument, NULL, OPTION_SYMFS },
  { "version", no_argument, NULL, OPTION_VERSION },
  { NULL, 0, NULL, 0 },
};

/* The kernel takes whole words.  */
static void
set_stack_size (struct options *options, const char *text)
{
  char *end;
  unsigned long size = strtoul (text, &end, 10);
  if (*end || size == 0 || size > MAX_STACK_SIZE)
    fatal ("--stack-size needs a number of bytes up to %d, not '%s'",
           MAX_STACK_SIZE, text);
  options->stack_size = (unsigned)(size + 7) / 8 * 8;
}

static void
apply (struct options *options, int option, const char *word)
{
  switch (option)
    {
    case 'i':
      options->input = optarg;
      break;
    case 'o':
      options->output = optarg;
      break;
    case OPTION_BUILDID_DIR:
      options->places.cache_dir = optarg;
      break;
    case OPTION_STACK_SIZE:
      set_stack_size (options, optarg);
      break;
    case OPTION_SYMFS:
      places_set_symfs (&options->places, optarg);
      break;
    case OPTION_DEBUG_DIR:
      options->debug_dir = optarg;
      break;
    case 'h':
      usage_print (help);
    case OPTION_VERSION:
      usage_print_version ();
    default:
      usage_refuse (option, word);
    }
}

static void
take_perf_options (struct options *options, char **words)
{
  if (options->input)
    fatal ("record takes no input file; try --help");
  options->runs_perf = true;
  options->perf = parse_perf_options (words);
  if (options->perf.help)
    usage_print (help);
  options->places.fills_cache = !options->perf.shuns_cache;
  if (options->perf.stack_size)
    set_stack_size (options, options->perf.stack_size);
  if (options->perf.symfs)
    places_set_symfs (&options->places, options->perf.symfs);
  /* Left to itself, perf would record the whole system.  */
  if (options->perf.others.count == 0)
    fatal ("record needs a command, or a target such as -p; try --help");
  options->output = options->perf.output ?: options->output ?: "perf.data";
}

struct options
options_parse (int argc, char **argv)
{
  struct options options = { .debug_dir = "/usr/lib/debug" };
  for (int option;
       (option = getopt_long (argc, argv, "+:hi:o:", long_options, NULL))
       != -1;)
    apply (&options, option, argv[optind - 1]);

  if (optind < argc && strcmp (argv[optind], "record") == 0)
    take_perf_options (&options, argv + optind + 1);
  else if (optind < argc)
    fatal ("unexpected argument '%s'; try --help", argv[optind]);
  else if (options.stack_size)
    fatal ("--stack-size is an option of record; try --help");
  else if (!options.output || !*options.output)
    fatal ("name the mended copy with -o; try --help");
  else if (!options.input)
    options.input = "perf.data";
  return options;
}
