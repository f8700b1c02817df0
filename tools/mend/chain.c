/* Decide what one sample's chain lacks, and put it in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "chain.h"

/* A sample that was taken outside a frame.  */
struct gap
{
  const struct sample *sample;
  struct view view;
  struct location top;
  struct routine *routine;   /* Null in the lazy part of a PLT.  */
  struct return_point outer; /* The second entry of the chain.  */
};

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

/* Return null if SAMPLED has no caller in the process of GAP.  */
static const struct deduction *
add_caller_of (struct mender *mender, const struct gap *gap,
               const struct routine *sampled)
{
  const struct deduction *deduction
      = deduce (mender->deducer, gap->outer.call, sampled);
  uint64_t address = deduction->caller ? address_in_process (
                         gap, deduction->caller->image, deduction->address)
                                       : 0;
  *PUSH (mender->chain) = address ? address : UNKNOWN_CALLER;
  return address ? deduction : NULL;
}

static enum outcome
add_deduced_callers (struct mender *mender, const struct gap *gap)
{
  if (!gap->outer.call || !gap->routine)
    return mark (mender);
  const struct deduction *first = add_caller_of (mender, gap, gap->routine);
  for (const struct deduction *last = first; last && last->is_frameless;)
    last = add_caller_of (mender, gap, last->caller);
  return first ? first->outcome : OUTCOME_MARKED;
}

/* The kernel also adds the caller to a sample that interrupts a uprobe.  */
static bool
has_its_caller (struct mender *mender, const struct gap *gap)
{
  return mender->uprobes.adds_caller[probed_insn (gap->sample, gap->top)]
         || (!gap->sample->in_user_mode && gap->outer.call && gap->routine
             && deduce (mender->deducer, gap->outer.call, gap->routine)
                        ->outcome
                    == OUTCOME_RIGHT);
}

/* Append to the mender's chain what belongs after the first entry.  */
static enum outcome
add_callers (struct mender *mender, const struct gap *gap,
             enum unwind_kind frame)
{
  if (has_its_caller (mender, gap))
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
  return frame == UNWIND_OUTSIDE ? add_deduced_callers (mender, gap)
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
      sample.extra_markers = true;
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
  if (sample->extra_markers)
    outcome = user.count > 1 && chain_entry (user, 1) == UNKNOWN_CALLER
                  ? OUTCOME_MARKED
                  : OUTCOME_RIGHT;
  else if (frame == UNWIND_OUTSIDE || frame == UNWIND_CLOBBERED)
    outcome = fill_gap (
        mender, (struct gap){ .sample = sample, .view = view, .top = top },
        frame);
  return judge_rest (mender, *sample, outcome);
}
