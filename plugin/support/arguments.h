/* The plugin's arguments.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ARGUMENTS_H
#define FPENFORCE_ARGUMENTS_H

#include <stdbool.h>
#include <stddef.h>

struct globs
{
  char **list;
  size_t count;
};

struct arguments
{
  bool warn;
  bool error;
  bool quiet;
  bool verbose;
  bool disable;
  bool optional;
  unsigned small_leaves; /* The most instructions of one; 0 for none.  */
  const char *report;
  struct globs excluded;
  bool bridge, bridge_all;
  struct globs bridged; /* Without "*", which sets bridge_all.  */
};

extern struct arguments arguments;

struct argument_spec
{
  const char *key;
  const char *value_name; /* Null if it takes no value.  */
  const char *help;
  bool *flag;
};

/* Ends with a null key.  */
extern const struct argument_spec argument_specs[];

enum argument_result
{
  ARGUMENT_ACCEPTED,
  ARGUMENT_UNKNOWN,
  ARGUMENT_NEEDS_VALUE,
  ARGUMENT_NEEDS_NUMBER,
  ARGUMENT_TAKES_NO_VALUE
};

/* Take in KEY=VALUE.  VALUE may be null, and must stay allocated.  */
enum argument_result accept_argument (const char *key, const char *value);

bool globs_match_p (const struct globs *, const char *name);

/* All arguments on one line, and as help text.  The caller frees them.  */
char *list_arguments (void);
char *describe_arguments (void);

#endif
