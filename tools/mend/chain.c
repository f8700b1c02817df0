/* Walk the stack of one sample, and give it the chain that this finds.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Each frame's caller comes from the first of these that has it:

   1. the stack words, by the frame record or by the unwind tables;
   2. the kernel's chain, for as long as the walk has the same frame pointer as
      the kernel had.  That chain skips the caller of code without a frame,
      so a proof or a mark goes before its entry.  */

#include "chain.h"

#include "words.h"

enum
{
  /* More than the largest stack words and the kernel's chain have together. */
  MAX_FRAMES = 4096,
  MAX_PROOFS_IN_A_ROW = 16
};

struct walk
{
  struct mender *mender;
  struct sites *sites;
  struct view view;
  const struct sample *sample;

  struct site site; /* Of the frame that it has come to.  */
  struct words words;

  size_t next;     /* The first entry of the kernel's that is not yet used.  */
  bool is_in_step; /* The kernel read it from our frame pointer.  */
  bool knows_kernels_fp;
  uint64_t kernels_fp; /* Where it read it.  */

  bool is_past_root;
  bool has_unwound, has_doubt;
  enum outcome outcome;
};

static void
add_entry (struct walk *walk, uint64_t address, enum outcome outcome)
{
  *PUSH (walk->mender->chain) = address;
  if (!walk->is_past_root)
    walk->outcome = MAX (walk->outcome, outcome);
}

static struct site
return_site (const struct walk *walk, uint64_t address)
{
  return site_at (walk->sites, walk->view, address, true);
}

static bool
is_false (const struct site *site)
{
  return site->role == SITE_FALSE
         || (site->role == SITE_NAMED && !site->is_root);
}

/* SITE_FALSE if the kernel's chain has no more.  */
static struct site
kernels_site (const struct walk *walk, size_t index)
{
  return site_after (walk->sites, walk->view, walk->sample, index - 1);
}

static const struct step *
tables_step (const struct walk *walk)
{
  return walk->words.stack.size || walk->words.known
             ? site_step (walk->sites, &walk->site)
             : NULL;
}

static void
note_kernels_fp (struct walk *walk)
{
  uint8_t fp = walk->words.arch->fp;
  walk->knows_kernels_fp = words_know (&walk->words, fp);
  walk->kernels_fp = walk->words.registers[fp];
}

/* Go on to SITE, which the kernel's chain does not have.  Nobody misses a
   bridge.  */
static void
arrive_by_words (struct walk *walk, uint64_t address, struct site site)
{
  walk->site = site;
  if (!site.call || !is_bridge (site.location.function))
    add_entry (walk, address, OUTCOME_WORDS);
}

/* Follow the frame register, by the words if the kernel did not.  */
static bool
follow_record (struct walk *walk, const struct step *step)
{
  uint64_t address;
  bool is_read = words_follow_record (&walk->words, step, &address);
  if (walk->is_in_step && walk->next < walk->sample->user.count)
    {
      uint64_t entry = chain_entry (walk->sample->user, walk->next++);
      if (is_read && entry != address)
        walk->words.known = 0;
      note_kernels_fp (walk);
      add_entry (walk, entry, OUTCOME_RIGHT);
      walk->site = return_site (walk, entry);
      return !is_false (&walk->site);
    }
  walk->is_in_step = walk->knows_kernels_fp = false;
  if (!is_read)
    return false;
  struct site site = return_site (walk, address);
  /* Zero is how some stacks end.  */
  if (is_false (&site) && (address || walk->site.frame != UNWIND_INSIDE))
    return false;
  arrive_by_words (walk, address, site);
  return address != 0;
}

/* The tables of longjmp describe the frame that it goes to, not its caller. */
static bool
moves_fp_in (const struct step *step, uint8_t fp)
{
  return step && (step->changed & REG_BIT (fp))
         && step->registers[fp].base < NO_REG && step->registers[fp].base != fp
         && !step->registers[fp].is_loaded;
}

/* Take STEP over the words, if it leads to a place that can be returned to. */
static bool
try_step (struct walk *walk, const struct step *step)
{
  bool is_signal = walk->site.role == SITE_SIGNAL_RETURN;
  uint8_t fp = walk->words.arch->fp;
  bool keeps_fp
      = walk->site.frame == UNWIND_OUTSIDE && !moves_fp_in (step, fp);
  struct words words = walk->words;
  uint64_t address;
  bool is_read = words_step (&words, step, keeps_fp, &address);
  walk->words.ran_out = words.ran_out;
  if (!is_read)
    return false;
  struct site site = site_at (walk->sites, walk->view, address, !is_signal);
  if (is_false (&site))
    return false;

  walk->words = words;
  walk->is_in_step = ((keeps_fp || is_signal) && walk->is_in_step)
                     || (walk->knows_kernels_fp && words_know (&words, fp)
                         && words.registers[fp] == walk->kernels_fp);
  walk->has_unwound |= !walk->is_past_root;
  arrive_by_words (walk, address, site);
  return true;
}

static bool
unwind (struct walk *walk)
{
  if (!walk->words.known)
    return false;
  if (try_step (walk, tables_step (walk)))
    return true;
  struct step step
      = step_of_rule (walk->words.arch, rule_at (walk->site.location));
  return try_step (walk, &step);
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

/* Where the process has the caller of PROOF, or 0 if it has not.  A file may
   be mapped twice, so those of the two sites come first.  */
static uint64_t
address_in_process (const struct walk *walk, const struct site *outer,
                    struct deduction proof)
{
  const struct image *image = proof.caller->image;
  const struct code_section *code
      = binary_code_at (&image->binary, proof.address - 1);
  struct map_search search
      = { image, code->file_offset + (proof.address - 1 - code->address) };
  const struct map *map = holds_offset (walk->site.location.map, &search)
                              ? walk->site.location.map
                          : holds_offset (outer->location.map, &search)
                              ? outer->location.map
                              : find_map (walk->view, holds_offset, &search);
  uint64_t found = map ? map->start + (search.offset - map->offset) : 0;
  return map && map_at (walk->view, found) == map ? found + 1 : 0;
}

/* Add what lies between this frame and OUTER, or a mark.  */
static void
add_proved_callers (struct walk *walk, const struct site *outer)
{
  struct deduction proof = site_caller (walk->sites, &walk->site, outer);
  for (int i = 0; i < MAX_PROOFS_IN_A_ROW; i++)
    {
      if (proof.kind == CALLER_IS_BRIDGE || proof.kind == CALLER_IS_THERE)
        return;
      uint64_t address = proof.kind == CALLER_PROVED
                             ? address_in_process (walk, outer, proof)
                             : 0;
      if (!address)
        break;
      add_entry (walk, address, OUTCOME_PROOF);
      if (!proof.is_frameless)
        return;
      proof = deduce (&walk->sites->deducer, outer->call, proof.caller);
    }
  add_entry (walk, UNKNOWN_CALLER, OUTCOME_MARKED);
}

/* Code that the chain skips may have used the frame register for a pointer
   into the stack, where old return addresses lie about.  Those give out at
   once.  A fiber's stack may end in any word, so two good entries are enough,
   or one and a zero; but with NEEDS_ROOT only a root is.  */
static bool
is_rest_sound (const struct walk *walk, bool needs_root)
{
  for (size_t i = walk->next; i < walk->sample->user.count; i++)
    {
      struct site site = kernels_site (walk, i);
      if (is_false (&site))
        return !needs_root && i > walk->next
               && chain_entry (walk->sample->user, i) == 0;
      if (site.is_root)
        return site.role == SITE_CODE || i > walk->next;
      if (!needs_root && (site.frame != UNWIND_INSIDE || i > walk->next))
        return true;
    }
  return !needs_root && walk->next < walk->sample->user.count
         && is_at_depth_limit (walk->sample);
}

/* The words have failed in code without a frame.  Code that takes the frame
   register may do so only on other paths, or the kernel may have put it back,
   as for a system call of i386.  */
static bool
cross_gap (struct walk *walk)
{
  bool is_clobbered = walk->site.frame == UNWIND_CLOBBERED;
  if (!walk->is_in_step || (is_clobbered && walk->sample->stack.size)
      || !is_rest_sound (walk, is_clobbered))
    return false;
  struct site outer = kernels_site (walk, walk->next);
  add_proved_callers (walk, &outer);
  return follow_record (walk, NULL);
}

static bool
go_to_caller (struct walk *walk)
{
  const struct site *site = &walk->site;
  if (site->role == SITE_UNREADABLE)
    {
      if (try_step (walk, tables_step (walk)))
        return true;
      walk->has_doubt |= !walk->is_past_root;
      return follow_record (walk, NULL);
    }
  if (site->frame == UNWIND_INSIDE)
    return follow_record (walk, tables_step (walk));
  return unwind (walk) || (!walk->is_past_root && cross_gap (walk));
}

static bool
is_at_end (const struct walk *walk)
{
  return walk->site.frame == UNWIND_OUTERMOST
         || walk->site.role == SITE_PLANTED || walk->site.role == SITE_NAMED
         || walk->mender->chain.count >= MAX_FRAMES;
}

static void
add_all (address_list *list, const uint64_t *items, size_t count)
{
  for (size_t i = 0; i < count; i++)
    *PUSH (*list) = items[i];
}

/* The walk has come to the C library's call of main or of a thread's function.
   What lies beyond is the same in every sample of a process.  It is kept for
   those whose words end too soon, lest a flame graph have two roots.  */
static void
add_start (struct walk *walk)
{
  address_list *chain = &walk->mender->chain;
  size_t count = chain->count;
  void **slot = table_slot (&walk->mender->starts, walk->site.location.map,
                            walk->site.location.address);
  address_list *start = *slot;
  while (!is_at_end (walk) && go_to_caller (walk))
    continue;
  if (walk->site.frame != UNWIND_OUTERMOST)
    {
      chain->count = count;
      if (start)
        add_all (chain, start->items, start->count);
    }
  else if (!start)
    add_all (*slot = xcalloc (1, sizeof *start), chain->items + count,
             chain->count - count);
}

static void
keep_the_rest (struct walk *walk)
{
  while (walk->is_in_step && walk->next < walk->sample->user.count)
    add_entry (walk, chain_entry (walk->sample->user, walk->next++),
               OUTCOME_RIGHT);
}

static void
walk_stack (struct walk *walk)
{
  while (!is_at_end (walk))
    {
      const struct site *site = &walk->site;
      walk->is_past_root |= site->is_root;
      if (walk->is_past_root && !walk->sample->stack.size)
        break;
      if (site->is_root && site->frame != UNWIND_INSIDE && site->call
          && !site->call->callee)
        {
          add_start (walk);
          return;
        }
      if (go_to_caller (walk))
        continue;
      /* Nothing shows that what follows a sound record is garbage.  */
      if (!is_false (site))
        return;
      walk->has_doubt |= !walk->is_past_root;
      break;
    }
  if (!walk->sample->stack.size || is_false (&walk->site))
    keep_the_rest (walk);
}

/* The kernel also adds the caller to a sample that interrupts a uprobe.  */
static bool
kernel_added_caller (const struct walk *walk)
{
  const struct sample *sample = walk->sample;
  if (walk->site.frame != UNWIND_OUTSIDE || sample->user.count < 2)
    return false;
  if (walk->mender->uprobes
          .adds_caller[probed_insn (sample, walk->site.location)])
    return true;
  struct site second = kernels_site (walk, 1);
  return !sample->in_user_mode && is_at_probe_point (walk->site.location)
         && site_caller (walk->sites, &walk->site, &second).kind
                == CALLER_IS_THERE;
}

static void
start_walk (struct walk *walk)
{
  struct chain old = walk->sample->user;
  words_start (&walk->words, walk->site.location.image->binary.arch,
               walk->sample);
  if (!walk->sample->stack.size && !walk->sample->register_abi)
    walk->words.known = 0;
  note_kernels_fp (walk);
  walk->next = 1;
  walk->is_in_step = true;
  for (int i = 0; i < MENDED_THROUGHOUT; i++)
    add_entry (walk, PERF_CONTEXT_USER, OUTCOME_RIGHT);
  add_entry (walk, chain_entry (old, 0), OUTCOME_RIGHT);
  if (!kernel_added_caller (walk))
    return;

  uint64_t address;
  struct step step
      = step_of_rule (walk->words.arch, rule_at (walk->site.location));
  if (!words_step (&walk->words, &step, true, &address))
    walk->words.known = 0;
  add_entry (walk, chain_entry (old, walk->next++), OUTCOME_RIGHT);
  walk->site = kernels_site (walk, 1);
  walk->has_unwound = true;
}

/* Leave the mender's chain as it is to be written, and make SAMPLE show it. */
static void
settle_chain (const struct walk *walk, struct sample *sample)
{
  address_list *chain = &walk->mender->chain;
  struct chain old = sample->user;
  size_t count = chain->count - MENDED_THROUGHOUT;
  if (!walk->has_unwound && count == old.count
      && memcmp (chain->items + MENDED_THROUGHOUT, old.entries, 8 * count)
             == 0)
    {
      chain->count = 0;
      return;
    }
  sample->extra_markers = walk->has_doubt ? MENDED_AT_TOP : MENDED_THROUGHOUT;
  if (walk->has_doubt)
    memmove (chain->items, chain->items + 1, 8 * --chain->count);
  sample->user = (struct chain){
    (const uint8_t *)(chain->items + sample->extra_markers), count
  };
  sample->depth += count - old.count;
}

static enum outcome
outcome_of_stack (enum stack_kind kind)
{
  static const enum outcome outcomes[STACK_KINDS] = {
    [STACK_WHOLE] = OUTCOME_RIGHT,      [STACK_GAPPED] = OUTCOME_UNJUDGED,
    [STACK_CUT] = OUTCOME_CUT,          [STACK_TOO_DEEP] = OUTCOME_TOO_DEEP,
    [STACK_UNKNOWN] = OUTCOME_UNJUDGED, [STACK_SIGNAL] = OUTCOME_UNJUDGED
  };
  return outcomes[kind];
}

static bool
has_mark (struct chain chain)
{
  for (size_t i = 0; i < chain.count; i++)
    if (chain_entry (chain, i) == UNKNOWN_CALLER)
      return true;
  return false;
}

enum outcome
mend_chain (struct mender *mender, struct view view,
            const struct sample *sample)
{
  mender->chain.count = 0;
  if (sample->user.count == 0)
    return OUTCOME_NO_USER_CHAIN;
  struct sites *sites = mender->stacks->sites;
  struct walk walk
      = { .mender = mender,
          .sites = sites,
          .view = view,
          .sample = sample,
          .site
          = site_at (sites, view, chain_entry (sample->user, 0), false) };
  if (walk.site.role == SITE_FALSE
      || (walk.site.role == SITE_UNREADABLE
          && !(sample->stack.size && site_step (sites, &walk.site))))
    return OUTCOME_LEFT_ALONE;

  struct sample mended = *sample;
  if (sample->extra_markers)
    walk.outcome = has_mark (sample->user) ? OUTCOME_MARKED : OUTCOME_RIGHT;
  else
    {
      start_walk (&walk);
      walk_stack (&walk);
      settle_chain (&walk, &mended);
    }
  enum outcome judged
      = outcome_of_stack (stacks_add (mender->stacks, view, &mended));
  return judged == OUTCOME_CUT && walk.words.ran_out
             ? OUTCOME_CUT_BEYOND_WORDS
             : MAX (walk.outcome, judged);
}

static void
free_start (void *start)
{
  if (start)
    free (((address_list *)start)->items);
  free (start);
}

void
mender_release (struct mender *mender)
{
  free (mender->chain.items);
  table_release (&mender->starts, free_start);
}
