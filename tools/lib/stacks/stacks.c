/* Whether a call chain is whole, and if not, what cut it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "stacks/stacks.h"

#include "analysis/judge.h"

enum
{
  /* kernel.perf_event_max_stack, unless it was changed.  */
  DEFAULT_MAX_STACK = 127
};

/* What is known of one function.  */
struct note
{
  const struct image *image; /* Null until it is met.  */
  const struct function *function;
  bool is_judged, violates;
  struct load cut_by_it, cut_above_it, gapped_by_it;
  /* The first of its callers that was seen to cut a stack.  */
  struct note *cutting_caller;
  bool has_other_cutter, has_cutter_elsewhere;
};

struct stack_notes
{
  VECTOR (struct note *) by_image; /* Then by function.  */
  VECTOR (struct note *) met;
  struct body body;
};

static struct note *
note_of (struct stack_notes *notes, struct location location)
{
  const struct image *image = location.image;
  const struct function *function = location.function->parent
                                        ? location.function->parent
                                        : location.function;
  while (notes->by_image.count <= image->index)
    *PUSH (notes->by_image) = NULL;
  struct note **all = &notes->by_image.items[image->index];
  if (!*all)
    *all = xcalloc (image->functions.count, sizeof **all);

  struct note *note = &(*all)[function - image->functions.items];
  if (!note->image)
    {
      *note = (struct note){ .image = image, .function = function };
      *PUSH (notes->met) = note;
    }
  return note;
}

static bool
violates (struct stack_notes *notes, struct note *note)
{
  if (!note->is_judged)
    {
      struct verdict verdict
          = body_judge (&notes->body, &note->image->binary, note->function);
      note->violates = cause_status (verdict.cause) == STATUS_VIOLATION;
      note->is_judged = true;
    }
  return note->violates;
}

static void
note_cutting_caller (struct note *callee, struct note *caller)
{
  if (!callee->cutting_caller)
    callee->cutting_caller = caller;
  callee->has_other_cutter |= callee->cutting_caller != caller;
  callee->has_cutter_elsewhere
      |= callee->cutting_caller->image != caller->image;
}

/* What a walk along one chain has found.  */
struct walk
{
  struct stacks *stacks;
  struct view view;
  const struct sample *sample;
  size_t length; /* Of the entries that are addresses of code.  */
  bool reaches_root, has_unreadable_code, has_signal;
  bool is_mended; /* So far, each caller that was lost is back.  */
  struct note *clobberer, *first_gap;
  struct site last;
};

static bool
is_mark (const struct sample *sample, size_t index)
{
  return sample->extra_markers && index < sample->user.count
         && chain_entry (sample->user, index) == UNKNOWN_CALLER;
}

/* Take in SITE, which is entry INDEX, and has callers.  */
static void
judge_link (struct walk *walk, size_t index, const struct site *site)
{
  const struct sample *sample = walk->sample;
  struct stack_notes *notes = walk->stacks->notes;
  bool is_whole = sample->extra_markers >= MENDED_THROUGHOUT;
  walk->is_mended &= is_whole || site->frame == UNWIND_OUTSIDE;
  bool has_caller = walk->is_mended && index + 1 < sample->user.count
                    && !(is_whole && is_mark (sample, index + 1));

  walk->has_unreadable_code |= site->role == SITE_UNREADABLE && !is_whole;
  walk->has_signal |= site->role == SITE_SIGNAL_RETURN && !has_caller;
  if (site->role != SITE_CODE || site->frame == UNWIND_INSIDE)
    return;

  struct note *note = note_of (notes, site->location);
  if (site->frame == UNWIND_CLOBBERED && !walk->clobberer)
    {
      walk->clobberer = note;
      if (walk->last.frame == UNWIND_INSIDE && !walk->first_gap)
        note_cutting_caller (note_of (notes, walk->last.location), note);
    }
  if (!has_caller && !walk->first_gap
      && (site->frame == UNWIND_CLOBBERED
          || (violates (notes, note)
              && !lacks_only_bridge (walk->stacks->sites, walk->view, sample,
                                     index, site))))
    {
      walk->first_gap = note;
      walk->stacks->before_gap = *site;
      walk->stacks->after_gap
          = site_after (walk->stacks->sites, walk->view, sample, index);
    }
}

static void
walk_chain (struct walk *walk)
{
  const struct sample *sample = walk->sample;
  bool is_return = false;
  for (size_t i = 0; i < sample->user.count && !walk->reaches_root; i++)
    {
      uint64_t address = chain_entry (sample->user, i);
      struct site site = is_mark (sample, i)
                             ? (struct site){ .role = SITE_NAMED }
                             : site_at (walk->stacks->sites, walk->view,
                                        address, is_return);
      /* Only from a record that is sound does a strange word mean a start.  */
      bool is_sound = walk->last.frame == UNWIND_INSIDE
                      || sample->extra_markers >= MENDED_THROUGHOUT;
      if (site.role == SITE_FALSE || site.role == SITE_PLANTED)
        {
          walk->reaches_root = is_sound && (site.is_root || address == 0)
                               && (walk->is_mended || !walk->clobberer);
          return;
        }
      if (site.role == SITE_NAMED && !site.is_root && !sample->extra_markers)
        return;
      walk->length = i + 1;
      walk->reaches_root = site.is_root;
      if (!site.is_root)
        judge_link (walk, i, &site);
      is_return = !(site.role == SITE_SIGNAL_RETURN && walk->is_mended);
      if (site.role != SITE_NAMED)
        walk->last = site;
    }
}

bool
is_at_depth_limit (const struct sample *sample)
{
  unsigned limit = sample->event->max_stack;
  return sample->depth >= (limit ? limit : DEFAULT_MAX_STACK);
}

/* Also say whose account the stack goes to, if anyone's.  */
static enum stack_kind
conclude (const struct walk *walk, struct load **account)
{
  bool is_too_deep = walk->length == walk->sample->user.count
                     && is_at_depth_limit (walk->sample);
  if (!walk->reaches_root && walk->clobberer
      && !(is_too_deep && walk->is_mended))
    {
      *account = &walk->clobberer->cut_by_it;
      return STACK_CUT;
    }
  if (walk->has_signal)
    return STACK_SIGNAL;
  if (walk->reaches_root)
    {
      if (walk->has_unreadable_code)
        return STACK_UNKNOWN;
      *account = walk->first_gap ? &walk->first_gap->gapped_by_it : NULL;
      return walk->first_gap ? STACK_GAPPED : STACK_WHOLE;
    }
  if (is_too_deep)
    return STACK_TOO_DEEP;
  if (walk->last.frame != UNWIND_OUTSIDE)
    return STACK_UNKNOWN;
  /* The frame register was spoilt before the last function was called.  One
     that makes calls without a frame is to blame for that too.  */
  struct note *note = note_of (walk->stacks->notes, walk->last.location);
  *account = walk->last.call ? &note->cut_by_it : &note->cut_above_it;
  return STACK_CUT;
}

enum stack_kind
stacks_add (struct stacks *stacks, struct view view,
            const struct sample *sample)
{
  if (!stacks->notes)
    stacks->notes = xcalloc (1, sizeof *stacks->notes);
  struct walk walk = { .stacks = stacks,
                       .view = view,
                       .sample = sample,
                       .is_mended = sample->extra_markers != MENDED_NOT };
  walk_chain (&walk);
  struct load *account = NULL;
  enum stack_kind kind = conclude (&walk, &account);
  if (account)
    add_load (account, sample->load);
  add_load (&stacks->by_kind[kind], sample->load);
  return kind;
}

static void
add_cutter (cutter_list *list, const struct image *image,
            const struct function *function, bool is_unseen_caller,
            struct load load)
{
  if (load.samples)
    *PUSH (*list) = (struct cutter){ image, function, is_unseen_caller, load };
}

/* A function that is outside its frame hides the caller that cut the stack.
   Its other samples may show that there is only one such.  */
static void
add_cutters (struct stacks *stacks, const struct note *note)
{
  add_cutter (&stacks->functions, note->image, note->function, false,
              note->cut_by_it);
  add_cutter (&stacks->files, note->image, NULL, false, note->cut_by_it);
  add_cutter (&stacks->gaps, note->image, note->function, false,
              note->gapped_by_it);

  const struct note *caller = note->cutting_caller;
  const struct note *named = caller && !note->has_other_cutter ? caller : note;
  add_cutter (&stacks->functions, named->image, named->function,
              !caller || note->has_other_cutter, note->cut_above_it);
  named = caller && !note->has_cutter_elsewhere ? caller : note;
  add_cutter (&stacks->files, named->image, NULL,
              !caller || note->has_cutter_elsewhere, note->cut_above_it);
}

static int
compare_places (const void *left, const void *right)
{
  const struct cutter *a = left, *b = right;
  return a->image != b->image ? COMPARE (a->image->index, b->image->index)
         : a->function != b->function
             ? COMPARE (a->function->address, b->function->address)
             : COMPARE (a->is_unseen_caller, b->is_unseen_caller);
}

static int
compare_loads (const void *left, const void *right)
{
  const struct cutter *a = left, *b = right;
  return a->load.period != b->load.period
             ? COMPARE (b->load.period, a->load.period)
             : compare_places (a, b);
}

static void
merge_and_sort (cutter_list *list)
{
  SORT (*list, compare_places);
  size_t kept = 0;
  for (size_t i = 0; i < list->count; i++)
    if (kept && compare_places (&list->items[kept - 1], &list->items[i]) == 0)
      add_load (&list->items[kept - 1].load, list->items[i].load);
    else
      list->items[kept++] = list->items[i];
  list->count = kept;
  SORT (*list, compare_loads);
}

void
stacks_rank (struct stacks *stacks)
{
  stacks->functions.count = stacks->files.count = stacks->gaps.count = 0;
  for (size_t i = 0; stacks->notes && i < stacks->notes->met.count; i++)
    add_cutters (stacks, stacks->notes->met.items[i]);
  merge_and_sort (&stacks->functions);
  merge_and_sort (&stacks->files);
  merge_and_sort (&stacks->gaps);
}

struct load
stacks_of_kind (const struct stacks *stacks, enum stack_kind kind)
{
  struct load load = stacks->by_kind[kind];
  if (kind == STACK_WHOLE || kind == STACK_UNKNOWN)
    add_load (
        &load,
        stacks->by_kind[kind == STACK_WHOLE ? STACK_GAPPED : STACK_SIGNAL]);
  return load;
}

void
stacks_release (struct stacks *stacks)
{
  struct stack_notes *notes = stacks->notes;
  if (notes)
    {
      for (size_t i = 0; i < notes->by_image.count; i++)
        free (notes->by_image.items[i]);
      free (notes->by_image.items);
      free (notes->met.items);
      body_release (&notes->body);
    }
  free (notes);
  free (stacks->functions.items);
  free (stacks->files.items);
  free (stacks->gaps.items);
}
