/* What an entry of a call chain turns out to be.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "stacks/sites.h"

#include "stacks/roots.h"

enum
{
  CACHE_SIZE = 8191
};

struct cached_site
{
  const struct map *map;
  uint64_t address;
  bool is_return;
  struct site site;
};

struct sites *
sites_new (struct images *images)
{
  struct sites *sites = xcalloc (1, sizeof *sites);
  sites->graph.images = images;
  sites->deducer.graph = &sites->graph;
  sites->cache = xcalloc (CACHE_SIZE, sizeof *sites->cache);
  return sites;
}

void
sites_free (struct sites *sites)
{
  free (sites->cache);
  table_release (&sites->roots, free);
  cfi_cache_release (&sites->cfi);
  deducer_release (&sites->deducer);
  graph_release (&sites->graph);
  free (sites);
}

static bool
is_in_root (struct sites *sites, struct location location)
{
  const struct function *whole
      = location.function->parent ?: location.function;
  void **slot = table_slot (&sites->roots, whole, 0);
  if (!*slot)
    *(bool *)(*slot = xcalloc (1, sizeof (bool)))
        = is_root (location.image, whole);
  return *(bool *)*slot;
}

static bool
is_word_at (struct formula formula, uint8_t base, int32_t offset)
{
  return formula.is_loaded && formula.base == base && formula.offset == offset
         && !formula.addend;
}

static bool
describes_record (const struct arch *arch, const struct step *step)
{
  return step->cfa.base == arch->fp && !step->cfa.is_loaded
         && is_word_at (step->return_address, BASE_CFA,
                        arch->record_ra - step->cfa.offset)
         && is_word_at (step->registers[arch->fp], BASE_CFA,
                        arch->record_fp - step->cfa.offset);
}

static enum unwind_kind
frame_at (struct sites *sites, struct location location)
{
  struct unwind_rule rule = rule_at (location);
  const struct step *step
      = rule.kind == UNWIND_INSIDE
            ? NULL
            : cfi_step (&sites->cfi, location.image, location.address);
  if ((step && step->is_outermost) || has_null_frame_pointer (location, rule))
    return UNWIND_OUTERMOST;
  return rule.kind == UNWIND_UNKNOWN && step
                 && describes_record (location.image->binary.arch, step)
             ? UNWIND_INSIDE
             : rule.kind;
}

static struct site
site_in_code (struct sites *sites, struct location location,
              const struct call *call)
{
  struct site site = { .role = SITE_UNREADABLE, .location = location };
  if (!location.function)
    return site;
  site.call = call;
  site.frame = frame_at (sites, location);
  site.is_root
      = site.frame == UNWIND_OUTERMOST || is_in_root (sites, location);
  if (location.function->settled == CAUSE_SIGNAL_RETURN)
    site.role = SITE_SIGNAL_RETURN;
  else if (site.frame != UNWIND_UNKNOWN)
    site.role = SITE_CODE;
  return site;
}

static bool
is_unreadable (struct location location)
{
  return location.function
             ? cause_status (location.function->settled) == STATUS_UNKNOWN
             : location.image->problem != NULL;
}

static struct site
return_site (struct sites *sites, struct view view, uint64_t address)
{
  /* A call may be the last instruction of its function.  */
  struct location before = locate (sites->graph.images, view, address - 1);
  const struct call *call
      = before.function ? graph_call_ending_at (&sites->graph, before) : NULL;
  if (call)
    return site_in_code (sites, before, call);

  struct location at = locate (sites->graph.images, view, address);
  struct site site = { .role = SITE_FALSE, .location = at };
  if (!at.map || (!at.function && !is_unreadable (at)))
    return site;
  if (is_unreadable (at) || at.function->settled == CAUSE_SIGNAL_RETURN)
    return site_in_code (sites, at, NULL);
  site.is_root = is_in_root (sites, at) || at.address == at.function->address;
  if (at.address == at.function->address + 1)
    site.role = SITE_NAMED;
  else if (site.is_root)
    site.role = SITE_PLANTED;
  return site;
}

struct site
site_at (struct sites *sites, struct view view, uint64_t address,
         bool is_return)
{
  const struct map *map = map_at (view, address - is_return);
  if (!map)
    return (struct site){ .role = SITE_FALSE };
  struct cached_site *entry = &sites->cache[address % CACHE_SIZE];
  if (entry->map != map || entry->address != address
      || entry->is_return != is_return)
    *entry = (struct cached_site){
      map, address, is_return,
      is_return ? return_site (sites, view, address)
                : site_in_code (
                    sites, locate (sites->graph.images, view, address), NULL)
    };
  return entry->site;
}

struct site
site_after (struct sites *sites, struct view view, const struct sample *sample,
            size_t index)
{
  return index + 1 < sample->user.count ? site_at (
             sites, view, chain_entry (sample->user, index + 1), true)
                                        : (struct site){ .role = SITE_FALSE };
}

const struct step *
site_step (struct sites *sites, const struct site *site)
{
  struct location location = site->location;
  return location.function
             ? cfi_step (&sites->cfi, location.image, location.address)
             : NULL;
}

struct deduction
site_caller (struct sites *sites, const struct site *callee,
             const struct site *outer)
{
  if (!outer->call || callee->frame != UNWIND_OUTSIDE)
    return (struct deduction){ .kind = CALLER_UNKNOWN };
  return deduce (&sites->deducer, outer->call,
                 graph_routine_at (&sites->graph, callee->location.image,
                                   callee->location.address));
}

bool
lacks_only_bridge (struct sites *sites, struct view view,
                   const struct sample *sample, size_t index,
                   const struct site *site)
{
  if (site->frame != UNWIND_OUTSIDE)
    return false;
  struct site outer = site_after (sites, view, sample, index);
  /* Most calls lead to no bridge, and are spared the proof.  */
  return outer.call && leads_to_bridge (&sites->deducer, outer.call)
         && site_caller (sites, site, &outer).kind == CALLER_IS_BRIDGE;
}
