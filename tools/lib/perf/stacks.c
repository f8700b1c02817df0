/* Whether a call chain is whole, and if not, what cut it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/stacks.h"

#include "analysis/judge.h"
#include "perf/roots.h"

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
  bool is_root, is_judged, violates;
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

/* One entry of a chain.  */
struct frame
{
  struct note *note; /* Null if its code could not be read.  */
  enum unwind_kind kind;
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
      *note = (struct note){ .image = image,
                             .function = function,
                             .is_root = is_root (image, function) };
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

/* False if entry INDEX is no address of code.  */
static bool
read_frame (struct stacks *stacks, const struct sample *sample,
            struct view view, size_t index, struct frame *frame)
{
  /* A call may be the last instruction of its function.  */
  struct location location = locate (
      stacks->images, view, chain_entry (sample->user, index) - (index > 0));
  if (!location.map)
    return false;
  *frame = (struct frame){ NULL, UNWIND_UNKNOWN };
  if (!location.function)
    return true;
  frame->note = note_of (stacks->notes, location);
  frame->kind
      = unwind_table_find (location.image->rules, location.address).kind;
  /* fpenforce-mend may name a caller by its first byte.  */
  if (index > 0 && location.address == location.function->address)
    frame->kind = UNWIND_UNKNOWN;
  return true;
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
  size_t length; /* Of the entries that are addresses of code.  */
  size_t sound;
  bool reaches_root;
  struct note *clobberer, *first_gap;
  struct frame last;
};

static struct walk
walk_chain (struct stacks *stacks, const struct sample *sample)
{
  struct view view = view_of (stacks->images->profile->processes, sample);
  struct walk walk = { 0 };
  /* fpenforce-mend has put back the callers of the frames at the top.  */
  bool is_mended = sample->extra_markers;
  for (size_t i = 0; i < sample->user.count && !walk.reaches_root; i++)
    {
      struct frame frame;
      if (chain_entry (sample->user, i) == UNKNOWN_CALLER
          && sample->extra_markers)
        continue;
      if (!read_frame (stacks, sample, view, i, &frame))
        break;
      walk.length = i + 1;
      walk.sound = walk.clobberer ? walk.sound : i + 1;
      walk.reaches_root = frame.kind == UNWIND_OUTERMOST
                          || (frame.note && frame.note->is_root);
      if (walk.reaches_root || walk.clobberer)
        continue;
      if (frame.kind == UNWIND_CLOBBERED)
        walk.clobberer = frame.note;
      if (walk.clobberer && walk.last.kind == UNWIND_INSIDE)
        note_cutting_caller (walk.last.note, walk.clobberer);
      is_mended &= frame.kind == UNWIND_OUTSIDE;
      if (!walk.first_gap && !is_mended && frame.kind == UNWIND_OUTSIDE
          && violates (stacks->notes, frame.note))
        walk.first_gap = frame.note;
      walk.last = frame;
    }
  return walk;
}

static bool
is_at_limit (const struct sample *sample)
{
  unsigned limit = sample->event->max_stack;
  return sample->depth >= (limit ? limit : DEFAULT_MAX_STACK);
}

/* Also say whose account the stack goes to, if anyone's.  */
static enum stack_kind
conclude (const struct walk *walk, const struct sample *sample,
          struct load **account)
{
  if (walk->reaches_root)
    {
      struct note *culprit
          = walk->clobberer ? walk->clobberer : walk->first_gap;
      *account = culprit ? &culprit->gapped_by_it : NULL;
      return culprit ? STACK_GAPPED : STACK_WHOLE;
    }
  if (walk->clobberer)
    {
      *account = &walk->clobberer->cut_by_it;
      return STACK_CUT;
    }
  if (walk->length == sample->user.count && is_at_limit (sample))
    return STACK_TOO_DEEP;
  if (walk->last.kind != UNWIND_OUTSIDE)
    return STACK_UNKNOWN;
  /* The frame register was spoilt before the last function was called.  One
     that makes calls without a frame is to blame for that too.  */
  *account = walk->length > 1 ? &walk->last.note->cut_by_it
                              : &walk->last.note->cut_above_it;
  return STACK_CUT;
}

enum stack_kind
stacks_add (struct stacks *stacks, const struct sample *sample, size_t *sound)
{
  if (!stacks->notes)
    stacks->notes = xcalloc (1, sizeof *stacks->notes);
  struct walk walk = walk_chain (stacks, sample);
  struct load *account = NULL;
  enum stack_kind kind = conclude (&walk, sample, &account);
  if (account)
    add_load (account, sample->load);
  add_load (&stacks->by_kind[kind], sample->load);
  if (sound)
    *sound = walk.reaches_root && !walk.clobberer ? sample->user.count
                                                  : walk.sound;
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
stacks_whole (const struct stacks *stacks)
{
  struct load whole = stacks->by_kind[STACK_WHOLE];
  add_load (&whole, stacks->by_kind[STACK_GAPPED]);
  return whole;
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
