/* Take the binaries out of a package.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/unpack.h"

#include <inttypes.h>
#include <locale.h>
#include <string.h>

#include "input/ar.h"
#include "input/map.h"
#include "input/extractor.h"
#include "support/scratch.h"

enum
{
  ENTRY_COST = 512, /* So that even empty files add up to the limit.  */
  ALIGNMENT = 16    /* Of files in the temporary one.  */
};

struct unpacker
{
  const struct scan *scan;
  struct unpacked result;
  int fd;
  uint64_t size; /* Of FD.  */
  uint64_t cost; /* The sizes of all entries so far, at every depth.  */
};

/* Where an archive is.  */
struct level
{
  const char *path; /* In the package; null for that itself.  */
  const char *name;
  int depth;
  bool must_open; /* It is a package by its name, or the files of a .deb.  */
};

/* Stop reading the innermost archive, unless that has happened already.  Take
   PROBLEM over.  */
static void
fail (struct unpacker *unpacker, char *problem)
{
  if (unpacker->result.problem)
    free (problem);
  else
    unpacker->result.problem = problem;
}

static void
fail_as_damaged (struct unpacker *unpacker, const char *detail)
{
  fail (unpacker, xasprintf ("truncated or corrupt package: %s",
                             detail ? detail : "no list of files was found"));
}

static void
note_problem (struct unpacker *unpacker, const char *path, const char *problem,
              bool is_damaged)
{
  *PUSH (unpacker->result.files)
      = (struct unpacked_file){ .path = xstrdup (path),
                                .problem = xstrdup (problem),
                                .is_damaged = is_damaged };
}

/* Count SIZE more bytes; return whether to go on.  */
static bool
spend (struct unpacker *unpacker, uint64_t size)
{
  uint64_t limit = unpacker->scan->unpack_limit;
  if (size > limit - unpacker->cost)
    fail (unpacker,
          xasprintf ("not read: it unpacks to more than the limit of %" PRIu64
                     " MiB; see --unpack-limit",
                     limit >> 20));
  else
    unpacker->cost += size;
  return !unpacker->result.problem;
}

/* Append EXTRACTOR's current file to FD, and add to *SIZE what was written.
   Return whether that was all.  */
static bool
copy (struct unpacker *unpacker, struct extractor *extractor, int fd,
      uint64_t *size)
{
  uint64_t paid_until = *size + extractor->size;
  do
    {
      struct slice block = extractor->block;
      if (*size + block.size > paid_until && !spend (unpacker, block.size))
        return false;
      scratch_write (fd, block.start, block.size);
      *size += block.size;
    }
  while (extractor_read (extractor));
  return !extractor->problem;
}

/* Keep EXTRACTOR's current file; unless it IS_BINARY, only enough to name it.
 */
static void
keep (struct unpacker *unpacker, struct extractor *extractor, const char *path,
      bool is_binary)
{
  static const char zeros[ALIGNMENT];
  scratch_write (unpacker->fd, zeros, -unpacker->size % ALIGNMENT);
  uint64_t start = unpacker->size += -unpacker->size % ALIGNMENT;
  if (!is_binary)
    {
      scratch_write (unpacker->fd, extractor->block.start,
                     extractor->block.size);
      unpacker->size += extractor->block.size;
    }
  else if (!copy (unpacker, extractor, unpacker->fd, &unpacker->size))
    return;
  *PUSH (unpacker->result.files) = (struct unpacked_file){
    .path = xstrdup (path), .offset = start, .size = unpacker->size - start
  };
}

/* The path in the package of EXTRACTOR's current file.  The caller frees it.
 */
static char *
entry_path (const struct extractor *extractor, struct level level)
{
  if (extractor->is_single)
    return xstrdup (level.path ? level.path : level.name);
  const char *name = extractor->name;
  if (strncmp (name, "./", 2) == 0)
    name += 2;
  return level.path ? xasprintf ("%s/%s", level.path, name) : xstrdup (name);
}

/* NOLINTBEGIN(misc-no-recursion): no deeper than MOST_DEPTH.  */

static void read_package (struct unpacker *unpacker, struct slice file,
                          struct level level);

/* A zip file is read from its end, so each is first had whole.  */
static void
read_nested (struct unpacker *unpacker, struct extractor *extractor,
             struct level level)
{
  if (extractor->block.size < HEAD_SIZE)
    read_package (unpacker, extractor->block, level);
  else
    {
      int fd = scratch_open ();
      uint64_t size = 0;
      bool is_whole = copy (unpacker, extractor, fd, &size);
      struct slice file = map_scratch (fd, size);
      if (is_whole)
        read_package (unpacker, file, level);
      map_release (file);
    }
  /* The package around it can still be read on.  */
  struct unpacked *result = &unpacker->result;
  if (result->problem && !extractor->is_single)
    {
      note_problem (unpacker, level.path, result->problem, true);
      free (result->problem);
      result->problem = NULL;
    }
}

static void
read_entry (struct unpacker *unpacker, struct extractor *extractor,
            struct level level)
{
  char *path = entry_path (extractor, level);
  enum kind kind = identify (extractor->block).kind;
  bool must_open = !extractor->is_single && package_ending (path_base (path));
  bool opens = !extractor->is_plain && !kind_is_binary (kind)
               && (must_open || kind_is_packed (kind));
  if (extractor->obstacle)
    note_problem (unpacker, path, extractor->obstacle, false);
  else if (extractor->block.size == 0 || (!opens && kind == KIND_OTHER)
           || (opens && unpacker->scan->skips_packages
               && !extractor->is_single))
    unpacker->result.others += extractor->block.size != 0;
  else if (opens)
    read_nested (unpacker, extractor,
                 (struct level){ extractor->is_single ? level.path : path,
                                 path_base (path), level.depth + 1,
                                 must_open });
  else
    keep (unpacker, extractor, path, kind_is_binary (kind));
  free (path);
}

static void
read_archive (struct unpacker *unpacker, struct slice file, struct level level)
{
  struct extractor *extractor = extractor_open (file);
  bool has_entry = extractor_next (extractor);
  if (extractor->problem && !level.must_open && level.path)
    note_problem (unpacker, level.path, extractor->problem, false);
  else if (has_entry && extractor->is_single && level.must_open)
    fail_as_damaged (unpacker, NULL);
  else if (level.depth >= MOST_DEPTH + extractor->is_single)
    fail (unpacker, xstrdup (too_deep));
  else
    {
      for (; has_entry
             && spend (unpacker, MIN (extractor->size, (uint64_t)INT64_MAX)
                                     + ENTRY_COST);
           has_entry = !unpacker->result.problem && extractor_next (extractor))
        if (extractor->is_regular)
          read_entry (unpacker, extractor, level);
      if (extractor->problem)
        fail_as_damaged (unpacker, extractor->problem);
    }
  extractor_close (extractor);
}

static void
read_package (struct unpacker *unpacker, struct slice file, struct level level)
{
  enum kind kind = identify (file).kind;
  level.must_open |= kind == KIND_DEB || kind == KIND_RPM;
  if (kind != KIND_DEB)
    {
      read_archive (unpacker, file, level);
      return;
    }
  bool has_files = false;
  struct ar_walk walk = ar_start (file);
  while (ar_next (&walk))
    if (strncmp (walk.name, "data.tar", strlen ("data.tar")) == 0)
      {
        read_archive (unpacker, walk.contents, level);
        has_files = true;
      }
  if (walk.is_damaged || !has_files)
    fail_as_damaged (unpacker, walk.is_damaged ? "it ends too early" : NULL);
}

/* NOLINTEND(misc-no-recursion) */

struct unpacked
unpack (const struct scan *scan, const char *path)
{
  struct unpacker unpacker = { .scan = scan, .fd = scratch_open () };
  struct slice file;
  const char *problem = map_path (path, &file), *name = path_base (path);
  if (problem)
    fail (&unpacker, xstrdup (problem));
  else
    {
      /* libarchive loses a name that the locale cannot spell.  */
      static locale_t utf8;
      if (!utf8)
        utf8 = newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
      locale_t before = uselocale (utf8);
      read_package (
          &unpacker, file,
          (struct level){ .name = name, .must_open = package_ending (name) });
      uselocale (before);
      map_release (file);
    }
  unpacker.result.bytes = map_scratch (unpacker.fd, unpacker.size);
  return unpacker.result;
}

void
unpacked_release (struct unpacked *unpacked)
{
  map_release (unpacked->bytes);
  for (size_t i = 0; i < unpacked->files.count; i++)
    {
      free (unpacked->files.items[i].path);
      free (unpacked->files.items[i].problem);
    }
  free (unpacked->files.items);
  free (unpacked->problem);
}
