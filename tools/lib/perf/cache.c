/* perf's cache of binaries, by build ID.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* .build-id/XX/REST is a link to the folder NAME/ID, which holds the file.  An
   old perf links to the file itself.  */

#include "perf/cache.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/message.h"
#include "support/scratch.h"

static char *
top_folder (const struct places *places)
{
  const char *home = getenv ("HOME");
  return places->cache_dir ? xstrdup (places->cache_dir)
         : home            ? xasprintf ("%s/.debug", home)
                           : NULL;
}

static char *
link_of (const char *top, const char *id)
{
  return xasprintf ("%s/.build-id/%.2s/%s", top, id, id + 2);
}

char *
cache_path (const struct places *places, const struct identity *build,
            const char *name)
{
  char *top = top_folder (places);
  if (!top)
    return NULL;
  char *link = link_of (top, spell_build_id (build).text);
  free (top);
  struct stat status;
  if (stat (link, &status) == 0 && S_ISREG (status.st_mode))
    return link;
  char *path = xasprintf ("%s/%s", link, *name == '/' ? "elf" : "vdso");
  free (link);
  return path;
}

static void
make_folders_above (char *path)
{
  for (char *slash = path; (slash = strchr (slash + 1, '/')); *slash = '/')
    {
      *slash = 0;
      mkdir (path, S_IRWXU | S_IRGRP | S_IXGRP | S_IROTH | S_IXOTH);
    }
}

static void
make_entry (const char *top, const char *id, const char *name)
{
  /* A process chooses the name of a memfd.  */
  name = strstr (name, "/..") ? "unnamed" : name + (*name == '/');
  char *link = link_of (top, id);
  char *folder = xasprintf ("%s/%s/%s/", top, name, id);
  char *target = xasprintf ("../../%s/%s", name, id);
  make_folders_above (link);
  if (access (link, F_OK) != 0)
    {
      unlink (link);
      if (symlink (target, link) == 0)
        make_folders_above (folder);
    }
  free (target);
  free (folder);
  free (link);
}

void
cache_add (const struct places *places, const struct identity *build,
           const char *name, struct span contents)
{
  char *top = top_folder (places);
  if (!top)
    return;
  make_entry (top, spell_build_id (build).text, name);

  /* What is there may be a hard link to somebody's program.  */
  char *path = cache_path (places, build, name);
  char *draft = xasprintf ("%s.XXXXXX", path);
  int fd = mkstemp (draft);
  if (fd < 0 || !write_all (fd, contents.bytes, contents.size)
      || rename (draft, path) != 0)
    {
      complain ("%s: cannot be kept in %s: %s", name, top, strerror (errno));
      unlink (draft);
    }
  close (fd);
  free (draft);
  free (path);
  free (top);
}
