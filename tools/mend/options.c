/* The command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "options.h"

#include <getopt.h>
#include <string.h>

#include "support/usage.h"

static const char help[]
    = "Usage: fpenforce-mend [-i FILE] -o FILE\n"
      "  or:  fpenforce-mend record [PERF-RECORD-OPTION]... [-- COMMAND...]\n"
      "Put the missing caller back in each sample that perf took outside a "
      "frame.\n"
      "\n"
      "The first form mends a recording from `perf record -g'.  A caller that "
      "neither\n"
      "the code nor the recording can tell is shown as [unknown].  The second "
      "runs\n"
      "perf record so that every such caller is exact, and leaves a mended "
      "perf.data,\n"
      "or the file that -o names.\n"
      "\n"
      "  -i, --input=FILE       the recording, or - for a pipe (default: "
      "perf.data)\n"
      "  -o, --output=FILE      where the mended copy goes, or - for a pipe\n"
      "      --buildid-dir=DIR  perf's cache of binaries (default: ~/.debug)\n"
      "      --debug-dir=DIR    look for debug files in DIR (default: "
      "/usr/lib/debug)\n"
      "  -h, --help             show this help\n"
      "      --version          show the version\n"
      "\n"
      "Exit status: 0 if the copy was written, 2 if not.  `record' ends as "
      "perf does.\n";

enum
{
  OPTION_BUILDID_DIR = FIRST_LONG_OPTION,
  OPTION_DEBUG_DIR,
  OPTION_SYMFS,
  OPTION_VERSION
};

static const struct option long_options[] = {
  { "buildid-dir", required_argument, NULL, OPTION_BUILDID_DIR },
  { "debug-dir", required_argument, NULL, OPTION_DEBUG_DIR },
  { "help", no_argument, NULL, 'h' },
  { "input", required_argument, NULL, 'i' },
  { "output", required_argument, NULL, 'o' },
  { "symfs", required_argument, NULL, OPTION_SYMFS },
  { "version", no_argument, NULL, OPTION_VERSION },
  { NULL, 0, NULL, 0 },
};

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
  else if (!options.output || !*options.output)
    fatal ("name the mended copy with -o; try --help");
  else if (!options.input)
    options.input = "perf.data";
  return options;
}
