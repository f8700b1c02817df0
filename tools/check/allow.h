/* Allow-lists: the known exceptions, which do not fail the check.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ALLOW_H
#define FPENFORCE_ALLOW_H

#include "code/function.h"
#include "support/path.h"

#define ALLOW_FORMAT "1"

struct allowance
{
  char *function;   /* A glob.  */
  char *file;       /* A glob, or null for any.  */
  enum cause cause; /* CAUSE_NONE for any.  */
  bool used;
};

struct allow_list
{
  /* A written list has an entry for each of many thousand functions, so
     entries without wildcards are kept apart, to be searched by name.  */
  VECTOR (struct allowance) exact, globs;
  path_list additions; /* Lines to be written.  */
};

/* Add the entries in PATH.  Exits if it is malformed, or if it cannot be read
   and is not a missing file that MAY_BE_NEW.  */
void allow_read (struct allow_list *list, const char *path, bool may_be_new);
void allow_release (struct allow_list *list);

/* Does an entry cover FUNCTION, which goes by LABEL?  */
bool allow_covers (struct allow_list *list, const struct binary *binary,
                   const struct function *function, const char *label,
                   enum cause cause);
size_t allow_unused (const struct allow_list *list);

/* The entries of both kinds, as one array.  */
static inline size_t
allow_count (const struct allow_list *list)
{
  return list->exact.count + list->globs.count;
}

static inline struct allowance *
allow_entry (const struct allow_list *list, size_t index)
{
  return index < list->exact.count
             ? &list->exact.items[index]
             : &list->globs.items[index - list->exact.count];
}

/* Prepare an entry for one function, or for all if LABEL is null; append those
   prepared to PATH, and return how many they are.  */
void allow_add (struct allow_list *list, const struct binary *binary,
                const char *label, enum cause cause);
size_t allow_write (struct allow_list *list, const char *path);

#endif
