/* Where the kernel has put the caller back already.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Since 6.12, Linux adds the word on top of the stack to the chain of a uprobe
   on `push %rbp', and some builds do for `endbr64'.  Older ones may have been
   given the feature.  Under recursion or an indirect call a chain does not
   show which it was, so the samples that do show it decide for all.  */

#include "uprobe.h"

#include <string.h>

static enum probed_insn
insn_at (struct location top)
{
  static const uint8_t push_fp = 0x55, endbr64[] = { 0xf3, 0x0f, 0x1e, 0xfa };
  if (!top.function || !is_x86 (&top.image->binary))
    return PROBED_OTHER;
  uint64_t offset = top.address - top.function->address;
  const uint8_t *code = function_code (top.function) + offset;
  if (*code == push_fp)
    return PROBED_PUSH;
  return top.function->size - offset >= sizeof endbr64
                 && memcmp (code, endbr64, sizeof endbr64) == 0
             ? PROBED_ENDBR
             : PROBED_OTHER;
}

bool
is_at_probe_point (struct location top)
{
  return insn_at (top) != PROBED_OTHER;
}

enum probed_insn
probed_insn (const struct sample *sample, struct location top)
{
  return sample->event->type == PERF_TYPE_TRACEPOINT && sample->in_user_mode
             ? insn_at (top)
             : PROBED_OTHER;
}

/* 1 if SAMPLE shows that its caller was added, -1 if it shows that it was not,
   and otherwise 0.  */
static int
vote (struct sites *sites, struct view view, const struct sample *sample,
      struct location top)
{
  size_t word = (size_t)top.image->binary.arch->word;
  if (sample->user.count < 2)
    return -1;
  uint64_t second = chain_entry (sample->user, 1);
  if (sample->stack.size >= word
      && read_unsigned (sample->stack.bytes, word) != second)
    return -1;

  struct graph *graph = &sites->graph;
  struct reach *callees = &sites->deducer.callees;
  const struct call *outer = site_at (sites, view, second, true).call;
  struct routine *probed = graph_routine_at (graph, top.image, top.address);
  if (!outer || !probed)
    return 0;
  if (deduce (&sites->deducer, outer, probed).kind == CALLER_IS_THERE)
    return 1;
  reach_of_call (graph, outer, callees);
  return was_just_reached (graph, probed) || callees->is_open ? 0 : -1;
}

static bool
is_recent_kernel (const struct recording *recording)
{
  const char *release = recording_text (recording, FEATURE_OS_RELEASE);
  if (!release)
    return true;
  char *rest;
  unsigned long major = strtoul (release, &rest, 10);
  unsigned long minor = *rest ? strtoul (rest + 1, NULL, 10) : 0;
  return major > 6 || (major == 6 && minor >= 12);
}

static bool
has_tracepoints (const struct events *events)
{
  for (size_t i = 0; i < events->all.count; i++)
    if (events->all.items[i]->type == PERF_TYPE_TRACEPOINT)
      return true;
  return false;
}

struct uprobes
uprobes_examine (struct profile *profile, struct sites *sites)
{
  struct uprobes uprobes = { { false } };
  if (!has_tracepoints (&profile->recording->events))
    return uprobes;

  int64_t votes[PROBED_KINDS] = { 0 };
  struct perf_record item;
  struct sample sample;
  for (profile_start (profile); profile_next (profile, &item, &sample);)
    if (sample.user.count && !sample.extra_markers)
      {
        struct view view = view_of (profile->processes, &sample);
        struct location top
            = locate (sites->graph.images, view, chain_entry (sample.user, 0));
        enum probed_insn insn = probed_insn (&sample, top);
        if (insn != PROBED_OTHER)
          votes[insn] += vote (sites, view, &sample, top);
      }

  for (int insn = PROBED_PUSH; insn < PROBED_KINDS; insn++)
    uprobes.adds_caller[insn] = votes[insn]
                                    ? votes[insn] > 0
                                    : is_recent_kernel (profile->recording);
  return uprobes;
}
