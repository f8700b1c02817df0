/* The callees whose callers a bridge would bring back.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* A sample names the code that ran, such as __memmove_avx_unaligned_erms.  The
   plugin needs the name that the source calls, which is among the imports of
   the caller's binary.  */

#include "profile-bridges.h"

static char *
imports_leading_to (struct sites *sites, struct image *image,
                    const struct routine *routine)
{
  struct graph *graph = &sites->graph;
  const struct linkage *linkage = graph_linkage (graph, image);
  char *names = NULL;
  for (size_t i = 0; i < linkage->slots.count; i++)
    {
      const struct got_slot *slot = &linkage->slots.items[i];
      struct call call
          = { .callee = graph_slot (graph, image, slot->address) };
      reach_of_call (graph, &call, &sites->deducer.callees);
      if (!slot->name || !was_just_reached (graph, routine))
        continue;
      char *more = names ? xasprintf ("%s,%s", names, slot->name)
                         : xstrdup (slot->name);
      free (names);
      names = more;
    }
  return names;
}

static char *
names_of (struct sites *sites, struct image *called_in,
          const struct routine *routine)
{
  if (routine->image != called_in)
    return imports_leading_to (sites, called_in, routine);
  const char *name = function_name (
      function_at (&routine->image->functions, routine->address));
  /* A suffix is the compiler's, or a version.  */
  return name ? xasprintf ("%.*s", (int)strcspn (name, ".@"), name) : NULL;
}

/* The lost caller is what OUTER called, which may be in another binary.  */
static struct image *
image_of_lost_caller (struct sites *sites, const struct site *outer)
{
  struct reach *callees = &sites->deducer.callees;
  reach_of_call (&sites->graph, outer->call, callees);
  for (size_t i = 0; i < callees->routines.count; i++)
    if (callees->routines.items[i]->kind == ROUTINE_FUNCTION)
      return callees->routines.items[i]->image;
  return outer->location.image;
}

void
bridges_add (struct bridges *bridges, const struct stacks *stacks,
             struct load load)
{
  struct sites *sites = stacks->sites;
  struct location location = stacks->before_gap.location;
  const struct arch *arch = location.image->binary.arch;
  if (stacks->before_gap.frame != UNWIND_OUTSIDE || !stacks->after_gap.call
      || (arch->elf_machine != EM_X86_64 && arch->elf_machine != EM_AARCH64))
    return;
  struct image *called_in = image_of_lost_caller (sites, &stacks->after_gap);
  struct routine *routine
      = graph_routine_at (&sites->graph, location.image, location.address);
  void **slot = table_slot (&bridges->by_routine, routine, called_in->index);
  struct callee *callee = *slot;
  if (!callee)
    {
      *PUSH (bridges->met) = *slot = callee = xcalloc (1, sizeof *callee);
      callee->called_in = called_in;
      callee->names = names_of (sites, called_in, routine);
    }
  add_load (&callee->load, load);
}

static int
compare_names (const void *left, const void *right)
{
  const struct callee *a = left, *b = right;
  return strcmp (a->names, b->names)
             ?: COMPARE (a->called_in->index, b->called_in->index);
}

static int
compare_loads (const void *left, const void *right)
{
  const struct callee *a = left, *b = right;
  return COMPARE (b->load.period, a->load.period) ?: compare_names (a, b);
}

void
bridges_rank (struct bridges *bridges)
{
  for (size_t i = 0; i < bridges->met.count; i++)
    if (bridges->met.items[i]->names)
      *PUSH (bridges->ranked) = *bridges->met.items[i];
  SORT (bridges->ranked, compare_names);
  struct callee *all = bridges->ranked.items;
  size_t kept = 0;
  for (size_t i = 0; i < bridges->ranked.count; i++)
    if (kept && compare_names (&all[kept - 1], &all[i]) == 0)
      add_load (&all[kept - 1].load, all[i].load);
    else
      all[kept++] = all[i];
  bridges->ranked.count = kept;
  SORT (bridges->ranked, compare_loads);
}

static void
free_callee (void *callee)
{
  free (((struct callee *)callee)->names);
  free (callee);
}

void
bridges_release (struct bridges *bridges)
{
  table_release (&bridges->by_routine, free_callee);
  free (bridges->met.items);
  free (bridges->ranked.items);
}
