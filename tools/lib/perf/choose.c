/* Choose among the events of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <string.h>

#include "perf/events.h"
#include "support/message.h"

/* What follows the PMU in a name like cpu_core/cycles/u, or null.  */
static const char *
without_pmu (const char *name)
{
  const char *slash = strchr (name, '/');
  return slash ? slash + 1 : NULL;
}

/* A hybrid processor has one event for each kind of core.  */
static bool
are_twins (const struct event *a, const struct event *b)
{
  if (strcmp (a->name, b->name) == 0)
    return true;
  /* A generic event has the kind of core in the upper half.  */
  if (a->type == b->type)
    return (a->type == PERF_TYPE_HARDWARE || a->type == PERF_TYPE_HW_CACHE)
           && a->config != b->config
           && (uint32_t)a->config == (uint32_t)b->config
           && !((a->flags ^ b->flags) & FLAGS_OF_MODES);
  return a->type >= PERF_TYPE_RAW && b->type >= PERF_TYPE_RAW
         && without_pmu (a->name) && without_pmu (b->name)
         && strcmp (without_pmu (a->name), without_pmu (b->name)) == 0;
}

static bool
is_separator (char letter)
{
  return letter == ':' || letter == '/';
}

/* Is NAME what perf makes of WANTED?  It adds modifiers, and after a PMU it
   spells cycles:u as cycles/u.  */
static bool
starts_with_word (const char *name, const char *wanted)
{
  if (!name)
    return false;
  bool has_modifiers = false;
  for (; *wanted; name++, wanted++)
    if (is_separator (*name) && is_separator (*wanted))
      has_modifiers = true;
    else if (*name != *wanted)
      return false;
  return strchr (":/,", name[has_modifiers ? strspn (name, "HpP") : 0]);
}

static const struct event *
find_exactly (const struct events *events, const char *name)
{
  for (size_t i = 0; i < events->all.count; i++)
    if (events->all.items[i]->samples
        && strcmp (events->all.items[i]->name, name) == 0)
      return events->all.items[i];
  return NULL;
}

static const struct event *
find_sampled (const struct events *events, const char *name)
{
  for (size_t i = 0; i < events->all.count; i++)
    {
      const struct event *event = events->all.items[i];
      if (event->samples
          && (!name || starts_with_word (event->name, name)
              || starts_with_word (without_pmu (event->name), name)))
        return event;
    }
  return NULL;
}

/* Samples in user space come first.  One in the kernel tells the user's code
   by a chain or by registers.  */
static const struct event *
find_with_user_code (const struct events *events)
{
  const struct event *in_kernel = NULL;
  for (size_t i = 0; i < events->all.count; i++)
    {
      const struct event *event = events->all.items[i];
      bool has_chains = (event->sample_type & PERF_SAMPLE_CALLCHAIN)
                        && !(event->flags & FLAG_NO_USER_CHAIN);
      if (event->has_user_samples)
        return event;
      if (!in_kernel && event->samples
          && (has_chains || event->is_off_cpu || event->user_registers))
        in_kernel = event;
    }
  return in_kernel;
}

void
events_choose (struct events *events, const char *name)
{
  const struct event *best
      = name ? find_exactly (events, name) : find_with_user_code (events);
  const struct event *found = best ? best : find_sampled (events, name);
  bool with_twins = !name || !without_pmu (name);
  for (size_t i = 0; i < events->all.count; i++)
    {
      struct event *event = events->all.items[i];
      event->chosen
          = found
            && (event == found || (with_twins && are_twins (event, found)));
    }
  if (found)
    return;

  char *others = events_list (events, false);
  if (!others)
    fatal ("%s: has no samples", events->source);
  fatal ("%s: has no samples of the event '%s', only of %s", events->source,
         name, others);
}

char *
events_list (const struct events *events, bool chosen)
{
  char *list = NULL;
  for (size_t i = 0; i < events->all.count; i++)
    {
      const struct event *event = events->all.items[i];
      if (!event->samples || event->chosen != chosen)
        continue;
      char *longer = list ? xasprintf ("%s, %s", list, event->name)
                          : xstrdup (event->name);
      free (list);
      list = longer;
    }
  return list;
}
