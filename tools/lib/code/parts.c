/* Give each .cold part back to the function it was split from.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A part's name tells its parent.  Without names, the parent is the function
   that jumps to it.  That is nearly always the one whose unwind entry comes
   just before, so it is tried first; but mold and BOLT reorder entries.  */

#include "code/parts.h"

#include <string.h>

/* The length of the parent's name in NAME, or 0 if no part has such a name.
   GCC writes .cold, and BOLT and clang add a number.  */
static size_t
stem_length (const char *name)
{
  static const char *const suffixes[] = { ".cold", ".warm", ".__part" };
  for (const char *dot = name; dot && (dot = strchr (dot, '.')); dot++)
    for (size_t i = 0; i < ARRAY_SIZE (suffixes); i++)
      {
        size_t length = strlen (suffixes[i]);
        if (strncmp (dot, suffixes[i], length) == 0
            && (!dot[length] || dot[length] == '.'))
          return (size_t)(dot - name);
      }
  return 0;
}

/* Other names may also be those of functions that are called: clang outlines
   f.cold.1 from f.  */
static bool
is_surely_part (const struct function *part)
{
  const char *name = function_name (part),
             *suffix = name ? strrchr (name, '.') : NULL;
  return (suffix && strcmp (suffix, ".cold") == 0)
         || (part->fde && part->fde->continues_frame
             && !part->fde->signal_frame);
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

/* How one function may enter another, the best evidence last.  */
enum way
{
  WAY_NONE,
  WAY_TABLE, /* It has an indirect jump.  */
  WAY_JUMP,  /* To the start, as a tail call does too.  */
  WAY_BRANCH
};

/* The best way from PARENT into PART, or the first that is ENOUGH.  */
static enum way
way_into (const struct binary *binary, const struct function *parent,
          const struct function *part, enum way enough)
{
  enum way way = WAY_NONE;
  for (; parent; parent = parent->next_part)
    for (struct insn insn = { 0 };
         way < enough && function_next (binary, parent, &insn);)
      if (insn.flow == FLOW_INDIRECT)
        way = MAX (way, WAY_TABLE);
      else if (insn_jumps (&insn) && insn.target - part->address < part->size)
        way = insn.flow == FLOW_JUMP && insn.target == part->address
                  ? WAY_JUMP
                  : WAY_BRANCH;
  return way;
}

static struct function *
whole_of (struct function *function)
{
  return function->parent ? function->parent : function;
}

/* PART brings its own parts along, and PARENT may be a part itself.  */
static void
attach (struct function *part, struct function *parent)
{
  parent = whole_of (parent);
  if (parent == part || parent->settled)
    return;
  for (struct function *next; part; part = next)
    {
      next = part->next_part;
      part->parent = parent;
      part->next_part = parent->next_part;
      parent->next_part = part;
    }
}

static bool
is_lost_part (const struct function *function)
{
  return !function->parent && !function->name_count && !function->settled
         && is_surely_part (function);
}

/* PART's unwind entry follows PARENT's.  Is it a part of PARENT?  */
static bool
belongs_to (const struct binary *binary, const struct function *part,
            const struct function *parent)
{
  if (part->settled || part->fde->signal_frame)
    return false;
  if (part->name_count)
    return is_surely_part (part) && is_named_after (part, parent);
  if (is_surely_part (part))
    return way_into (binary, parent, part, WAY_JUMP) >= WAY_JUMP;
  /* Entered before the prologue, a part looks like a function.  But it lies
     elsewhere, and the next function would lie just ahead.  */
  return (part->address < parent->address || part->section != parent->section)
         && way_into (binary, parent, part, WAY_BRANCH) == WAY_BRANCH;
}

/* A part, and the function before it, which does not jump there directly.  */
struct guess
{
  struct function *part, *parent;
};
typedef VECTOR (struct guess) guess_list;

/* Return whether the order of unwind entries explains every nameless part,
   if only by a jump table.  */
static bool
attach_by_order (const struct binary *binary, function_list *functions,
                 guess_list *guesses)
{
  /* A linker treats all files alike, so its order need not be tried for ever.
     That would decode much of the code twice.  */
  enum
  {
    PROOF = 256
  };
  bool explains_all = true;
  size_t attached = 0;
  struct function *previous = NULL;
  for (size_t i = 0; i < binary->fdes.count; i++)
    {
      const struct fde *fde = &binary->fdes.items[i];
      struct function *function = function_at (functions, fde->address);
      if (!function || function->fde != fde)
        previous = NULL;
      else if (previous
               && ((explains_all && attached >= PROOF
                    && is_lost_part (function))
                   || belongs_to (binary, function, previous)))
        {
          attach (function, previous);
          attached += !function->name_count;
        }
      else if (!is_lost_part (function))
        previous = function;
      else if (previous)
        {
          *PUSH (*guesses) = (struct guess){ function, previous };
          explains_all
              &= way_into (binary, previous, function, WAY_TABLE) != WAY_NONE;
        }
      else
        explains_all = false;
    }
  return explains_all;
}

/* Return whether any part was found, which shows that the order misleads.  */
static bool
attach_by_jumps (const struct binary *binary, function_list *functions)
{
  bool found = false;
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      for (struct insn insn = { 0 };
           !function->settled && function_next (binary, function, &insn);)
        {
          if (!insn_jumps (&insn)
              || insn.target - function->address < function->size)
            continue;
          struct function *part = function_at (functions, insn.target);
          if (part && is_lost_part (part))
            {
              attach (part, function);
              found = true;
            }
        }
    }
  return found;
}

struct name_key
{
  const char *name;
  uint32_t unit;
  struct function *function;
};
typedef VECTOR (struct name_key) name_index;

static name_index
index_names (function_list *functions)
{
  name_index index = { 0 };
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *function = &functions->items[i];
      if (!function->parent && !stem_length (function_name (function)))
        for (size_t j = 0; j < function->name_count; j++)
          *PUSH (index)
              = (struct name_key){ function->names[j].name,
                                   function->names[j].unit, function };
    }
  SORT (index, compare_strings);
  return index;
}

/* The function that PART is named after.  Static functions may share a name:
   then it is the one that jumps there, or that of the same source file.  */
static struct function *
parent_by_name (const struct binary *binary, const name_index *index,
                const struct function *part)
{
  char *stem = xstrdup (function_name (part));
  stem[stem_length (stem)] = '\0';

  struct function *best = NULL;
  /* A doubtful name needs the jump.  */
  enum
  {
    JUMPS = 4
  };
  int best_score = is_surely_part (part) ? -1 : JUMPS - 1;
  for (size_t i = FIRST_NAMED (*index, stem);
       i < index->count && strcmp (index->items[i].name, stem) == 0; i++)
    {
      const struct name_key *key = &index->items[i];
      int score = JUMPS
                      * (way_into (binary, key->function, part, WAY_JUMP)
                         >= WAY_JUMP)
                  + 2 * (key->unit == part->names->unit) + (key->unit == 0);
      if (score > best_score)
        {
          best = key->function;
          best_score = score;
        }
    }
  free (stem);
  return best;
}

/* With no parent, only the first row of its unwind entry can tell the state
   in which PART starts.  */
static void
leave_alone (struct function *part)
{
  if (part->fde && part->fde->starts_in_record)
    part->is_orphan = true;
  else
    part->settled = CAUSE_NO_ENTRY;
}

static void
attach_by_name (const struct binary *binary, function_list *functions)
{
  name_index index = { 0 };
  for (size_t i = 0; i < functions->count; i++)
    {
      struct function *part = &functions->items[i];
      if (part->parent || part->settled || !stem_length (function_name (part)))
        continue;
      if (!index.items)
        index = index_names (functions);
      struct function *parent = parent_by_name (binary, &index, part);
      if (parent)
        attach (part, parent);
      else if (is_surely_part (part))
        leave_alone (part);
    }
  free (index.items);
}

void
parts_attach (const struct binary *binary, function_list *functions)
{
  guess_list guesses = { 0 };
  if (attach_by_order (binary, functions, &guesses)
      || !attach_by_jumps (binary, functions))
    for (size_t i = 0; i < guesses.count; i++)
      attach (guesses.items[i].part, guesses.items[i].parent);
  free (guesses.items);

  attach_by_name (binary, functions);
  for (size_t i = 0; i < functions->count; i++)
    if (is_lost_part (&functions->items[i]))
      leave_alone (&functions->items[i]);
}
