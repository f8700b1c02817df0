/* Decide what one sample's chain lacks, and put it in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chain.h"

#include "uprobe.h"

/* A sample that was taken outside a frame.  */
struct gap
{
  const struct sample *sample;
  struct view view;
  struct location top;
  struct routine *routine;   /* Null in the lazy part of a PLT.  */
  struct return_point outer; /* The second entry of the chain.  */
};

/* An older kernel may have been given the feature, which shows only where the
   second entry is a call of the probed function.  */
static bool
has_caller_from_kernel (struct mender *mender, const struct gap *gap)
{
  if (!is_uprobe_at_entry (gap->sample, gap->top))
    return false;
  if (!gap->outer.call || !gap->routine)
    return mender->kernel_adds_callers;
  struct reach reach = { 0 };
  reach_of_call (mender->graph, gap->outer.call, &reach);
  free (reach.routines.items);
  return was_just_reached (mender->graph, gap->routine)
         || (reach.is_open && mender->kernel_adds_callers);
}

static enum outcome
mark (struct mender *mender)
{
  *PUSH (mender->chain) = UNKNOWN_CALLER;
  return OUTCOME_MARKED;
}

struct map_search
{
  const struct image *image;
  uint64_t offset; /* In the file.  */
};

static bool
holds_offset (const struct map *map, void *context)
{
  const struct map_search *search = context;
  return map->file->image == search->image
         && search->offset - map->offset < map->end - map->start;
}

/* Where the process of GAP has ADDRESS of IMAGE, or 0 if it has not.  */
static uint64_t
address_in_process (const struct gap *gap, const struct image *image,
                    uint64_t address)
{
  if (image == gap->top.image)
    return chain_entry (gap->sample->user, 0) - gap->top.address + address;
  if (image == gap->outer.location.image)
    return chain_entry (gap->sample->user, 1) - 1 - gap->outer.location.address
           + address;

  const struct code_section *code
      = binary_code_at (&image->binary, address - 1);
  struct map_search search
      = { image, code->file_offset + (address - 1 - code->address) };
  const struct map *map = find_map (gap->view, holds_offset, &search);
  uint64_t found = map ? map->start + (search.offset - map->offset) : 0;
  return map && map_at (gap->view, found) == map ? found + 1 : 0;
}

static enum outcome
add_deduced_caller (struct mender *mender, const struct gap *gap)
{
  if (!gap->outer.call || !gap->routine)
    return mark (mender);
  const struct deduction *deduction
      = deduce (mender->deducer, gap->outer.call, gap->routine);
  if (deduction->outcome == OUTCOME_RIGHT)
    return OUTCOME_RIGHT;
  uint64_t address = deduction->caller ? address_in_process (
                         gap, deduction->caller->image, deduction->address)
                                       : 0;
  if (!address)
    return mark (mender);
  *PUSH (mender->chain) = address;
  return deduction->outcome;
}

/* Append to the mender's chain what belongs after the first entry.  */
static enum outcome
add_callers (struct mender *mender, const struct gap *gap,
             enum unwind_kind frame)
{
  if (has_caller_from_kernel (mender, gap))
    return OUTCOME_RIGHT;

  bool is_cut = gap->outer.kind == RETURN_FALSE;
  size_t before = mender->chain.count;
  bool are_all = read_callers (mender->graph, gap->view, gap->sample, gap->top,
                               is_cut, &mender->chain);
  if (mender->chain.count > before)
    {
      if (!are_all && !is_cut)
        mark (mender);
      return OUTCOME_WORDS;
    }
  if (are_all)
    return OUTCOME_RIGHT;
  /* No one is charged with the time of a chain that ends here.  */
  if (is_cut)
    return OUTCOME_CUT;
  return frame == UNWIND_OUTSIDE ? add_deduced_caller (mender, gap)
                                 : mark (mender);
}

static enum outcome
fill_gap (struct mender *mender, struct gap gap, enum unwind_kind frame)
{
  struct chain old = gap.sample->user;
  gap.routine
      = graph_routine_at (mender->graph, gap.top.image, gap.top.address);
  if (old.count > 1)
    gap.outer
        = return_point_at (mender->graph, gap.view, chain_entry (old, 1));

  *PUSH (mender->chain) = PERF_CONTEXT_USER;
  *PUSH (mender->chain) = chain_entry (old, 0);
  enum outcome outcome = add_callers (mender, &gap, frame);
  if (outcome == OUTCOME_RIGHT || outcome == OUTCOME_CUT)
    mender->chain.count = 0;
  else
    for (size_t i = 1; i < old.count; i++)
      *PUSH (mender->chain) = chain_entry (old, i);
  return outcome;
}

/* OUTCOME, unless code without frame pointers spoils the chain further out. */
static enum outcome
judge_rest (struct mender *mender, struct sample sample, enum outcome outcome)
{
  if (mender->chain.count)
    {
      sample.has_second_marker = true;
      sample.user = (struct chain){ (const uint8_t *)(mender->chain.items + 1),
                                    mender->chain.count - 1 };
    }
  enum stack_kind kind = stacks_add (mender->stacks, &sample, NULL);
  return kind == STACK_CUT      ? OUTCOME_CUT
         : kind == STACK_GAPPED ? OUTCOME_GAPPED
                                : outcome;
}

enum outcome
mend_chain (struct mender *mender, struct view view,
            const struct sample *sample)
{
  mender->chain.count = 0;
  struct chain user = sample->user;
  if (user.count == 0)
    return OUTCOME_NO_USER_CHAIN;
  struct location top
      = locate (mender->graph->images, view, chain_entry (user, 0));
  enum unwind_kind frame = rule_at (top).kind;
  if (frame == UNWIND_UNKNOWN)
    return OUTCOME_LEFT_ALONE;

  enum outcome outcome = OUTCOME_RIGHT;
  if (sample->has_second_marker)
    outcome = user.count > 1 && chain_entry (user, 1) == UNKNOWN_CALLER
                  ? OUTCOME_MARKED
                  : OUTCOME_RIGHT;
  else if (frame == UNWIND_OUTSIDE || frame == UNWIND_CLOBBERED)
    outcome = fill_gap (
        mender, (struct gap){ .sample = sample, .view = view, .top = top },
        frame);
  return judge_rest (mender, *sample, outcome);
}
