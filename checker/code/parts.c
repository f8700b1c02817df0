/* Give each .cold part back to the function it was split from.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Compilers write a part's unwind entry straight after its parent's, and
   linkers keep that order, so no names are needed.  Names serve where there
   are no unwind entries.  */

#include <string.h>

#include "code/parts.h"

static const char cold_suffix[] = ".cold";

/* The length of the parent's name in NAME, if NAME ends in .cold; else 0.  */
static size_t
cold_stem (const char *name)
{
  size_t length = name ? strlen (name) : 0, suffix = strlen (cold_suffix);
  return length > suffix && strcmp (name + length - suffix, cold_suffix) == 0
             ? length - suffix
             : 0;
}

/* Is PART's name one of PARENT's with a suffix?  */
static bool
is_named_after (const struct function *part, const struct function *parent)
{
  for (size_t i = 0; i < parent->name_count; i++)
    {
      size_t length = strlen (parent->names[i].name);
      if (strncmp (function_name (part), parent->names[i].name, length) == 0
          && function_name (part)[length] == '.')
        return true;
    }
  return false;
}

/* Does PARENT enter PART in a way that a tail call would not?  */
static bool
branches_into (const struct binary *binary, const struct function *parent,
               const struct function *part)
{
  struct insn insn;
  for (uint64_t at = 0; at < parent->size; at += insn.length)
    {
      function_decode (binary, parent, at, &insn);
      if (insn.target - part->address < part->size
          && (insn.flow == FLOW_BRANCH
              || (insn.flow == FLOW_JUMP && insn.target != part->address)))
        return true;
    }
  return false;
}

/* PART's unwind entry follows PARENT's.  Is it a part of PARENT?  */
static bool
belongs_to (const struct binary *binary, const struct function *part,
            const struct function *parent)
{
  if (part->settled || parent->settled || part->fde->signal_frame
      || part == parent)
    return false;
  if (part->name_count)
    return (part->fde->continues_frame || cold_stem (function_name (part)))
           && is_named_after (part, parent);
  if (part->fde->continues_frame)
    return true;
  /* Entered before the prologue, a part looks like a function.  But it lies
     elsewhere, and the next function would lie just ahead.  */
  return (part->address < parent->address || part->section != parent->section)
         && branches_into (binary, parent, part);
}

static void
attach (struct function *part, struct function *parent)
{
  part->parent = parent;
  part->next_part = parent->next_part;
  parent->next_part = part;
}

static void
attach_by_order (const struct binary *binary, function_list *functions)
{
  struct function *previous = NULL;
  for (size_t i = 0; i < binary->fdes.count; i++)
    {
      const struct fde *fde = &binary->fdes.items[i];
      struct function *function = function_at (functions, fde->address);
      if (!function || function->fde != fde)
        previous = NULL;
      else if (previous && belongs_to (binary, function, previous))
        attach (function, previous);
      else
        previous = function;
    }
}

struct name_key
{
  const struct symbol *symbol;
  struct function *function;
};
typedef VECTOR (struct name_key) name_index;

static int
compare_names (const void *left, const void *right)
{
  const struct symbol *a = ((const struct name_key *)left)->symbol;
  const struct symbol *b = ((const struct name_key *)right)->symbol;
  return strcmp (a->name, b->name);
}

static name_index
index_names (function_list *functions)
{
  name_index index = { 0 };
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (!function->parent && !cold_stem (function_name (function)))
        for (size_t j = 0; j < function->name_count; j++)
          *PUSH (index) = (struct name_key){ &function->names[j], function };
    }
  SORT (index, compare_names);
  return index;
}

/* The function that PART is named after.  Static functions may share a name:
   then it is the one from the same source file.  */
static struct function *
parent_by_name (const name_index *index, const struct function *part)
{
  char *stem = xstrdup (function_name (part));
  stem[cold_stem (stem)] = '\0';
  struct name_key wanted = { &(struct symbol){ .name = stem }, NULL };
  const struct name_key *key
      = index->count ? bsearch (&wanted, index->items, index->count,
                                sizeof wanted, compare_names)
                     : NULL;
  while (key && key > index->items && compare_names (key - 1, &wanted) == 0)
    key--;

  const struct name_key *best = key;
  for (; key && key < index->items + index->count
         && compare_names (key, &wanted) == 0;
       key++)
    if (key->symbol->unit == part->names->unit
        || (key->symbol->unit == 0 && best->symbol->unit != part->names->unit))
      best = key;
  free (stem);
  return best ? best->function : NULL;
}

static void
attach_by_name (function_list *functions)
{
  name_index index = { 0 };
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *part = &functions->items[i];
      if (part->parent || part->next_part || !cold_stem (function_name (part)))
        continue;
      if (!index.items)
        index = index_names (functions);
      struct function *parent = parent_by_name (&index, part);
      if (parent)
        attach (part, parent);
      else
        part->settled = CAUSE_NO_ENTRY;
    }
  free (index.items);
}

void
parts_attach (const struct binary *binary, function_list *functions)
{
  attach_by_order (binary, functions);
  attach_by_name (functions);
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (!function->parent && !function->name_count && !function->settled
          && function->fde && function->fde->continues_frame)
        function->settled = CAUSE_NO_ENTRY;
    }
}
