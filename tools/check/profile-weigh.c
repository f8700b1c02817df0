/* Weigh the instructions of a function by the samples that fell on them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "profile-weigh.h"

#include "analysis/judge.h"

static int
compare_hits (const void *left, const void *right)
{
  const struct hit *a = left, *b = right;
  return a->address != b->address
             ? COMPARE (a->address, b->address)
             : COMPARE (a->is_under_bridge, b->is_under_bridge);
}

void
hits_settle (hit_list *hits)
{
  SORT (*hits, compare_hits);
  size_t kept = 0;
  for (size_t i = 0; i < hits->count; i++)
    if (kept && compare_hits (&hits->items[kept - 1], &hits->items[i]) == 0)
      for (enum measure measure = 0; measure < MEASURES; measure++)
        hits->items[kept - 1].amount[measure]
            += hits->items[i].amount[measure];
    else
      hits->items[kept++] = hits->items[i];
  hits->count = kept;
}

/* The list grows only if merging leaves it more than half full, so its size
   follows the number of addresses, not of samples.  */
void
hits_add (hit_list *hits, const struct hit *hit)
{
  if (hits->count == hits->capacity)
    {
      hits_settle (hits);
      if (2 * hits->count > hits->capacity)
        hits->items = vector_grow (hits->items, &hits->capacity, sizeof *hit);
    }
  *PUSH (*hits) = *hit;
}

/* The hits in PART are those from *FIRST up to the index returned.  */
static size_t
find_hits (const hit_list *hits, const struct function *part, size_t *first)
{
  *first = LOWER_BOUND (*hits, part->address);
  return LOWER_BOUND (*hits, part->address + part->size);
}

bool
is_sampled (const hit_list *hits, const struct function *function)
{
  for (const struct function *part = function; part; part = part->next_part)
    {
      size_t first, end = find_hits (hits, part, &first);
      if (first < end)
        return true;
    }
  return false;
}

/* The shares of one sample at ADDRESS.  */
static struct shares
shares_at (const struct body *body, enum cause cause, uint64_t address)
{
  if (cause_status (cause) == STATUS_EXEMPT)
    return (struct shares){ .total = 1, .floor = 1 };
  const struct insn *insn = body_insn_at (body, address);
  if (!insn || insn->frame == FRAME_UNREACHED)
    return (struct shares){ .total = 1, .unknown = 1 };
  enum cause offence = body_offence (body, insn);
  return (struct shares){ .total = 1,
                          .avoidable = offence != CAUSE_NONE,
                          .wrecked = offence && cause_wrecks_trace (offence),
                          .floor
                          = !offence && insn->frame != FRAME_INSTALLED };
}

static void
add_shares (struct shares *sum, const struct shares *more, uint64_t times)
{
  sum->total += more->total * times;
  sum->avoidable += more->avoidable * times;
  sum->wrecked += more->wrecked * times;
  sum->floor += more->floor * times;
  sum->unknown += more->unknown * times;
}

struct weight
weigh (const hit_list *hits, const struct body *body, enum cause cause)
{
  struct weight weight = { 0 };
  for (const struct function *part = body->function; part;
       part = part->next_part)
    {
      size_t first, end = find_hits (hits, part, &first);
      for (size_t i = first; i < end; i++)
        {
          const struct hit *hit = &hits->items[i];
          struct shares one = hit->is_under_bridge
                                  ? (struct shares){ .total = 1 }
                                  : shares_at (body, cause, hit->address);
          for (enum measure measure = 0; measure < MEASURES; measure++)
            add_shares (&weight.by[measure], &one, hit->amount[measure]);
        }
    }
  return weight;
}

void
add_weight (struct weight *sum, const struct weight *more)
{
  for (enum measure measure = 0; measure < MEASURES; measure++)
    add_shares (&sum->by[measure], &more->by[measure], 1);
}

int
compare_weights (const struct weight *a, const struct weight *b)
{
  const struct shares *first = &a->by[PERIOD], *second = &b->by[PERIOD];
  return first->avoidable != second->avoidable
             ? COMPARE (second->avoidable, first->avoidable)
             : COMPARE (second->floor, first->floor);
}
