/* The command line.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>

#include "support/usage.h"

#define PROGRAM "fpenforce-check"

const char program_name[] = PROGRAM;

static const char help[]
    = "Usage: " PROGRAM " [OPTION]... PATH...\n"
      "  or:  " PROGRAM " [OPTION]... --perf=FILE [PATH]...\n"
      "Tell whether a frame-pointer unwinder finds the right caller in every "
      "function.\n"
      "A PATH is an executable, a shared library, an object, an archive, a "
      "package\n"
      "(.deb, .rpm, tar or zip, such as a wheel), or a folder of these.\n"
      "\n"
      "  -l, --list              list each violating or unknown function\n"
      "  -d, --instructions      list them with their offending instructions\n"
      "  -f, --function=GLOB     check only matching functions; repeatable\n"
      "      --top=N             show up to N rows in each table (default: "
      "10)\n"
      "      --json              print JSON Lines, one for each "
      "function\n" PROFILE_HELP
      "      --allow=FILE        excuse the functions listed in FILE; "
      "repeatable\n"
      "      --allow-damaged     name and skip a damaged binary in a folder "
      "or package\n"
      "      --allow-empty       pass if there is nothing to check\n"
      "      --write-allow=FILE  add what would fail to FILE, keeping what it "
      "holds\n"
      "      --small-leaves=N    exempt stackless leaves of up to N "
      "instructions\n"
      "      --strict            fail on unknown functions too\n"
      "      --debug-dir=DIR     look for debug files in DIR (default: "
      "/usr/lib/debug)\n"
      "  -j, --jobs=N            check N packages at once (default: one per "
      "processor)\n"
      "      --unpack-limit=MIB  refuse a package that unpacks to more "
      "(default: 4096)\n"
      "      --no-packages       skip packages found in a folder or in a "
      "package\n"
      "  -h, --help              show this help\n"
      "      --version           show the version\n"
      "\n"
      "Exit status: 0 if clean, 1 for violations, 2 if the check could not be "
      "done.\n";

enum
{
  DEFAULT_TOP = 10,
  DEFAULT_UNPACK_MIB = 4096,
  OPTION_ALLOW = FIRST_LONG_OPTION,
  OPTION_ALLOW_DAMAGED,
  OPTION_ALLOW_EMPTY,
  OPTION_DEBUG_DIR,
  OPTION_NO_PACKAGES,
  OPTION_JSON,
  OPTION_SMALL_LEAVES,
  OPTION_STRICT,
  OPTION_TOP,
  OPTION_UNPACK_LIMIT,
  OPTION_VERSION,
  OPTION_WRITE_ALLOW
};

static const struct option long_options[] = {
  { "allow", required_argument, NULL, OPTION_ALLOW },
  { "allow-damaged", no_argument, NULL, OPTION_ALLOW_DAMAGED },
  { "allow-empty", no_argument, NULL, OPTION_ALLOW_EMPTY },
  { "debug-dir", required_argument, NULL, OPTION_DEBUG_DIR },
  { "function", required_argument, NULL, 'f' },
  { "help", no_argument, NULL, 'h' },
  { "instructions", no_argument, NULL, 'd' },
  { "jobs", required_argument, NULL, 'j' },
  { "json", no_argument, NULL, OPTION_JSON },
  { "list", no_argument, NULL, 'l' },
  { "no-packages", no_argument, NULL, OPTION_NO_PACKAGES },
  PROFILE_LONG_OPTIONS,
  { "small-leaves", required_argument, NULL, OPTION_SMALL_LEAVES },
  { "strict", no_argument, NULL, OPTION_STRICT },
  { "top", required_argument, NULL, OPTION_TOP },
  { "unpack-limit", required_argument, NULL, OPTION_UNPACK_LIMIT },
  { "version", no_argument, NULL, OPTION_VERSION },
  { "write-allow", required_argument, NULL, OPTION_WRITE_ALLOW },
  { NULL, 0, NULL, 0 },
};

static size_t
parse_count (const char *option, const char *text)
{
  char *end;
  errno = 0;
  size_t count = strtoul (text, &end, 10);
  if (!isdigit ((unsigned char)*text) || *end || errno)
    fatal ("%s needs a number, not '%s'", option, text);
  return count;
}

/* WORD is the last one that getopt has finished with.  */
static void
apply (struct options *options, int option, const char *word)
{
  switch (option)
    {
    case 'd':
      options->instructions = options->list = true;
      break;
    case 'f':
      *PUSH (options->function_globs) = optarg;
      break;
    case 'j':
      options->jobs = parse_count ("--jobs", optarg);
      break;
    case 'l':
      options->list = true;
      break;
    case OPTION_ALLOW:
      *PUSH (options->allow_lists) = optarg;
      break;
    case OPTION_ALLOW_DAMAGED:
      options->allow_damaged = true;
      break;
    case OPTION_ALLOW_EMPTY:
      options->allow_empty = true;
      break;
    case OPTION_NO_PACKAGES:
      options->no_packages = true;
      break;
    case OPTION_DEBUG_DIR:
      options->debug_dir = optarg;
      break;
    case OPTION_JSON:
      options->json = true;
      break;
    case OPTION_STRICT:
      options->strict = true;
      break;
    case OPTION_TOP:
      options->top = parse_count ("--top", optarg);
      break;
    case OPTION_SMALL_LEAVES:
      options->small_leaves = parse_count ("--small-leaves", optarg);
      break;
    case OPTION_UNPACK_LIMIT:
      options->unpack_mib = parse_count ("--unpack-limit", optarg);
      break;
    case OPTION_WRITE_ALLOW:
      options->write_allow = optarg;
      break;
    case 'h':
      usage_print (help);
    case OPTION_VERSION:
      usage_print_version ();
    default:
      usage_refuse (option, word);
    }
}

struct options
options_parse (int argc, char **argv)
{
  struct options options = { .top = DEFAULT_TOP,
                             .unpack_mib = DEFAULT_UNPACK_MIB,
                             .debug_dir = "/usr/lib/debug" };
  for (int option;
       (option = getopt_long (argc, argv, ":df:hj:l", long_options, NULL))
       != -1;)
    if (!profile_options_apply (&options.profile, option, optarg))
      apply (&options, option, argv[optind - 1]);
  profile_options_check (&options.profile);
  options.paths = argv + optind;
  options.path_count = (size_t)(argc - optind);
  if (options.path_count == 0 && !options.profile.path)
    fatal ("no file or folder to check; try --help");
  return options;
}

void
options_release (struct options *options)
{
  free (options->allow_lists.items);
  free (options->function_globs.items);
  profile_options_release (&options->profile);
}
