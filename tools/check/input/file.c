/* Open one file, and pass it on by its kind.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/file.h"

#include <string.h>

#include "input/ar.h"
#include "input/map.h"
#include "input/members.h"
#include "input/extractor.h"

static void
with_file (struct scan *scan, struct source source, const char *path,
           void (*use) (struct scan *, struct source, struct slice))
{
  struct slice file;
  const char *problem = map_path (path, &file);
  if (problem)
    {
      source_refuse (scan, source, LOAD_UNREADABLE, problem);
      return;
    }
  use (scan, source, file);
  map_release (file);
}

/* ar flattens one thin archive into another, so no member is thin itself.  */
static void
scan_thin (struct scan *scan, struct source archive, struct slice file)
{
  struct scan_counts before = scan->counts;
  struct source source = { .path = archive.path, .provenance = FOUND };
  char *previous = NULL;
  struct ar_walk walk = ar_start (file);
  while (ar_next (&walk))
    {
      char *path = walk.name[0] == '/' ? xstrdup (walk.name)
                                       : path_beside (archive.path, walk.name);
      source.member = walk.name;
      /* A whole archive that was added is listed for each of its members.  */
      if (!previous || strcmp (path, previous) != 0)
        with_file (scan, source, path, members_visit);
      free (previous);
      previous = path;
    }
  free (previous);
  members_conclude (scan, archive, walk.is_damaged, before);
}

/* Most compressed files are text or data, and get no verdict of their own. */
static void
scan_packed (struct scan *scan, struct source source, struct slice file)
{
  struct extractor *extractor = extractor_open (file);
  if (extractor_next (extractor) && !extractor->is_plain
      && (!extractor->is_single || identify (extractor->block).kind))
    *PUSH (scan->packages) = xstrdup (source.path);
  else if (extractor->problem)
    source_leave_closed (scan, source, extractor->problem);
  else
    source_visit (scan, source, extractor->is_plain ? file : extractor->block);
  extractor_close (extractor);
}

static void
scan_contents (struct scan *scan, struct source source, struct slice file)
{
  enum kind kind = identify (file).kind;
  bool is_package = kind == KIND_DEB || kind == KIND_RPM
                    || (!kind_is_binary (kind)
                        && package_ending (path_base (source.path)));
  if (kind == KIND_THIN)
    scan_thin (scan, source, file);
  else if (!is_package && !kind_is_packed (kind))
    members_visit (scan, source, file);
  else if (source.provenance == FOUND && scan->skips_packages)
    scan->counts.skipped++;
  else if (is_package)
    *PUSH (scan->packages) = xstrdup (source.path);
  else
    scan_packed (scan, source, file);
}

void
file_scan (struct scan *scan, const char *path, enum provenance provenance)
{
  with_file (scan, (struct source){ .path = path, .provenance = provenance },
             path, scan_contents);
}
