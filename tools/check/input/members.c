/* Visit a binary, or the members of a static library.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/members.h"

#include "input/ar.h"

/* NOLINTBEGIN(misc-no-recursion): no deeper than MOST_DEPTH.  */

static void
visit_each (struct scan *scan, struct source archive, struct slice file)
{
  struct scan_counts before = scan->counts;
  struct source source = archive;
  source.provenance = FOUND;
  source.depth++;
  struct ar_walk walk = ar_start (file);
  while (ar_next (&walk))
    {
      char *nested = archive.member
                         ? source_label (NULL, archive.member, walk.name)
                         : NULL;
      source.member = nested ? nested : walk.name;
      members_visit (scan, source, walk.contents);
      free (nested);
    }
  members_conclude (scan, archive, walk.is_damaged, before);
}

void
members_visit (struct scan *scan, struct source source, struct slice file)
{
  if (identify (file).kind != KIND_LIBRARY)
    source_visit (scan, source, file);
  else if (source.depth >= MOST_DEPTH)
    source_refuse (scan, source, LOAD_UNREADABLE, too_deep);
  else
    visit_each (scan, source, file);
}

/* NOLINTEND(misc-no-recursion) */

void
members_conclude (struct scan *scan, struct source source, bool is_damaged,
                  struct scan_counts before)
{
  if (is_damaged)
    source_refuse (scan, source, LOAD_DAMAGED, "truncated or corrupt archive");
  else if (scan->counts.checked > before.checked
           || scan->counts.failed > before.failed)
    return;
  else if (scan->counts.skipped == before.skipped)
    scan->counts.checked++;
  else if (source.provenance == NAMED)
    source_refuse (scan, source, LOAD_FOREIGN,
                   "no member of the archive can be checked");
}
