/* Take the binaries out of a .deb, an .rpm or a tar file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/unpack.h"

#include <ar.h>
#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "input/thin.h"
#include "support/message.h"
#include "support/path.h"
#include "support/scratch.h"

enum
{
  BLOCK_SIZE = 1 << 16,
  ENTRY_COST = 512, /* So that even empty files add up to the limit.  */
  ALIGNMENT = 16    /* Of files in the temporary one.  */
};

struct unpacker
{
  const struct scan *scan;
  struct unpacked result;
  int fd;
  uint64_t cost; /* The sizes of all entries so far, at every depth.  */
};

/* The contents of the current entry of ARCHIVE.  */
struct stream
{
  struct archive *archive;
  ssize_t size;    /* Of what BLOCK holds, or negative after an error.  */
  bool is_pending; /* That has yet to be passed on.  */
  char block[BLOCK_SIZE];
};

size_t
unpack_ending (const char *name)
{
  static const char *const endings[]
      = { ".deb",      ".[du]deb", ".rpm",       ".tar",     ".t[gx]z",
          ".tbz2",     ".tzst",    ".tar.[gx]z", ".tar.bz2", ".tar.zst",
          ".tar.lzma", ".tar.lz",  ".tar.lz4" };
  for (const char *dot = name; (dot = strchr (dot, '.')); dot++)
    for (size_t i = 0; i < ARRAY_SIZE (endings); i++)
      if (fnmatch (endings[i], dot, 0) == 0)
        return strlen (dot);
  return 0;
}

/* These filters need no outside program, as some others would.  */
static struct archive *
new_reader (void)
{
  static int (*const supports[]) (struct archive *) = {
    archive_read_support_filter_bzip2, archive_read_support_filter_gzip,
    archive_read_support_filter_lz4,   archive_read_support_filter_lzip,
    archive_read_support_filter_lzma,  archive_read_support_filter_rpm,
    archive_read_support_filter_xz,    archive_read_support_filter_zstd,
    archive_read_support_format_ar,    archive_read_support_format_cpio,
    archive_read_support_format_raw,   archive_read_support_format_tar,
  };
  struct archive *archive = archive_read_new ();
  if (!archive)
    out_of_memory ();
  for (size_t i = 0; i < ARRAY_SIZE (supports); i++)
    if (supports[i](archive) == ARCHIVE_FATAL)
      out_of_memory ();
  return archive;
}

static bool
has_format (struct archive *archive, int format)
{
  return (archive_format (archive) & ARCHIVE_FORMAT_BASE_MASK) == format;
}

static bool
starts_with (const struct stream *stream, const char *magic)
{
  return stream->size >= (ssize_t)strlen (magic)
         && memcmp (stream->block, magic, strlen (magic)) == 0;
}

static bool
holds_code (const struct stream *stream)
{
  return starts_with (stream, ELFMAG) || starts_with (stream, THIN_MAGIC)
         || (starts_with (stream, ARMAG) && !starts_with (stream, DEB_MAGIC));
}

static bool
read_block (struct stream *stream)
{
  stream->size
      = archive_read_data (stream->archive, stream->block, BLOCK_SIZE);
  return stream->size > 0;
}

/* The next entry, or null.  A warning is about a name's character set.  */
static struct archive_entry *
next_entry (struct archive *archive, int *status)
{
  struct archive_entry *entry;
  *status = archive_read_next_header (archive, &entry);
  /* The oldest kinds of cpio have two bytes of magic, as any data may.  */
  if (archive_format (archive) == ARCHIVE_FORMAT_CPIO_BIN_LE
      || archive_format (archive) == ARCHIVE_FORMAT_CPIO_BIN_BE)
    *status = ARCHIVE_FATAL;
  return *status == ARCHIVE_OK || *status == ARCHIVE_WARN ? entry : NULL;
}

static bool
is_compressed (struct archive *archive)
{
  return archive_filter_code (archive, 0) != ARCHIVE_FILTER_NONE;
}

static bool
claims_to_be_package (struct archive *archive, const char *path)
{
  return unpack_ending (path_base (path))
         || archive_filter_code (archive,
                                 MAX (archive_filter_count (archive) - 2, 0))
                == ARCHIVE_FILTER_RPM;
}

bool
unpack_recognises (int fd, const char *path)
{
  struct stream stream = { .archive = new_reader () };
  int status;
  bool opens
      = archive_read_open_fd (stream.archive, fd, BLOCK_SIZE) == ARCHIVE_OK
        && next_entry (stream.archive, &status);
  if (!opens && archive_errno (stream.archive) == ENOMEM)
    out_of_memory ();
  bool recognised
      = claims_to_be_package (stream.archive, path)
        || (opens
            && (!has_format (stream.archive, ARCHIVE_FORMAT_RAW)
                || (is_compressed (stream.archive) && read_block (&stream)
                    && holds_code (&stream))));
  archive_read_free (stream.archive);
  return recognised;
}

/* Stop reading the innermost archive, unless that has happened already.  */
static void
fail (struct unpacker *unpacker, const char *problem)
{
  if (!unpacker->result.problem)
    unpacker->result.problem = xstrdup (problem);
}

static void
fail_to_read (struct unpacker *unpacker, struct archive *archive)
{
  if (archive_errno (archive) == ENOMEM)
    out_of_memory ();
  const char *detail = archive_error_string (archive);
  char *problem = xasprintf ("truncated or corrupt package: %s",
                             detail ? detail : "no list of files was found");
  fail (unpacker, problem);
  free (problem);
}

/* Count SIZE more bytes; return whether to go on.  */
static bool
spend (struct unpacker *unpacker, uint64_t size)
{
  uint64_t limit = unpacker->scan->unpack_limit;
  if (size > limit - unpacker->cost)
    {
      char *problem = xasprintf (
          "not read: it unpacks to more than the limit of %" PRIu64
          " MiB; see --unpack-limit",
          limit >> 20);
      fail (unpacker, problem);
      free (problem);
    }
  else
    unpacker->cost += size;
  return !unpacker->result.problem;
}

/* PAID bytes of STREAM have been counted already.  */
static void
keep (struct unpacker *unpacker, struct stream *stream, const char *path,
      uint64_t paid)
{
  static const char zeros[ALIGNMENT];
  struct unpacked *result = &unpacker->result;
  scratch_write (unpacker->fd, zeros, -result->size % ALIGNMENT);
  result->size += -result->size % ALIGNMENT;
  uint64_t start = result->size, size = 0;
  do
    {
      size += (uint64_t)stream->size;
      if (size > paid && !spend (unpacker, (uint64_t)stream->size))
        return;
      scratch_write (unpacker->fd, stream->block, (size_t)stream->size);
      result->size = start + size;
    }
  while (read_block (stream));
  if (stream->size < 0)
    {
      fail_to_read (unpacker, stream->archive);
      return;
    }
  *PUSH (result->files)
      = (struct unpacked_file){ xstrdup (path), start, size, NULL };
}

static la_ssize_t
pass_block (struct archive *inner, void *context, const void **block)
{
  struct stream *stream = context;
  if (!stream->is_pending)
    read_block (stream);
  stream->is_pending = false;
  if (stream->size < 0)
    archive_copy_error (inner, stream->archive);
  *block = stream->block;
  return stream->size;
}

/* Where an archive is.  */
struct level
{
  const char *path; /* In the package; null for that itself.  */
  const char *name;
  int depth;
  bool is_data; /* It is the files of a .deb.  */
};

/* NOLINTBEGIN(misc-no-recursion): no deeper than MOST_DEPTH.  */

static void read_archive (struct unpacker *unpacker, struct archive *archive,
                          bool is_open, struct level level);

static void
read_nested (struct unpacker *unpacker, struct stream *stream,
             struct level level)
{
  struct archive *inner = new_reader ();
  stream->is_pending = true;
  read_archive (unpacker, inner,
                archive_read_open (inner, stream, NULL, pass_block, NULL)
                    == ARCHIVE_OK,
                level);
  archive_read_free (inner);
  /* The package around it can still be read on.  */
  struct unpacked *result = &unpacker->result;
  if (result->problem && !level.is_data)
    {
      *PUSH (result->files)
          = (struct unpacked_file){ .path = xstrdup (level.path),
                                    .problem = result->problem };
      result->problem = NULL;
    }
}

/* The path in the package of ENTRY.  The caller frees it.  */
static char *
entry_path (struct archive *archive, struct archive_entry *entry,
            struct level level)
{
  if (has_format (archive, ARCHIVE_FORMAT_RAW))
    return xstrdup (level.path ? level.path : level.name);
  const char *name = archive_entry_pathname (entry);
  if (!name)
    name = "?";
  if (strncmp (name, "./", 2) == 0)
    name += 2;
  return level.path ? xasprintf ("%s/%s", level.path, name) : xstrdup (name);
}

/* Return whether ENTRY was the files of a .deb.  */
static bool
read_entry (struct unpacker *unpacker, struct archive *archive,
            struct archive_entry *entry, struct level level)
{
  bool is_deb = has_format (archive, ARCHIVE_FORMAT_AR);
  uint64_t size = (uint64_t)MAX (archive_entry_size (entry), 0);
  if (!spend (unpacker, size + ENTRY_COST)
      || (!is_deb && archive_entry_filetype (entry) != AE_IFREG))
    return false;

  struct stream *stream = xcalloc (1, sizeof *stream);
  stream->archive = archive;
  char *path = entry_path (archive, entry, level);
  bool is_data = is_deb && !level.is_data
                 && strncmp (path_base (path), "data.tar", 8) == 0;
  bool is_single = has_format (archive, ARCHIVE_FORMAT_RAW);
  if (!read_block (stream) && stream->size < 0 && !is_single)
    fail_to_read (unpacker, archive);
  else if (is_data)
    read_nested (unpacker, stream,
                 (struct level){ level.path, "data.tar", level.depth, true });
  else if (holds_code (stream))
    keep (unpacker, stream, path, size);
  else if (is_deb || is_single || stream->size == 0
           || unpacker->scan->skips_packages)
    unpacker->result.others += !is_deb && stream->size != 0;
  else
    read_nested (
        unpacker, stream,
        (struct level){ path, path_base (path), level.depth + 1, false });
  free (path);
  free (stream);
  return is_data;
}

static void
read_entries (struct unpacker *unpacker, struct archive *archive,
              struct archive_entry *entry, struct level level)
{
  const char *first = archive_entry_pathname (entry);
  bool lacks_files = has_format (archive, ARCHIVE_FORMAT_AR) && first
                     && strcmp (first, "debian-binary") == 0;
  bool is_single = has_format (archive, ARCHIVE_FORMAT_RAW);
  int status = ARCHIVE_EOF;
  do
    lacks_files &= !read_entry (unpacker, archive, entry, level);
  while (!is_single && !unpacker->result.problem
         && (entry = next_entry (archive, &status)));
  if (status != ARCHIVE_EOF || lacks_files)
    fail_to_read (unpacker, archive);
}

static void
read_archive (struct unpacker *unpacker, struct archive *archive, bool is_open,
              struct level level)
{
  int status = ARCHIVE_FATAL;
  struct archive_entry *entry = is_open ? next_entry (archive, &status) : NULL;
  bool is_single = entry && has_format (archive, ARCHIVE_FORMAT_RAW);
  if ((is_single || !entry) && status != ARCHIVE_EOF
      && (claims_to_be_package (archive, level.name)
          || archive_errno (archive) == ENOMEM || (!entry && !level.path)))
    fail_to_read (unpacker, archive);
  else if (!entry || (is_single && !is_compressed (archive)))
    unpacker->result.others++;
  else if (level.depth >= MOST_DEPTH && !is_single)
    fail (unpacker, too_deep);
  else
    read_entries (unpacker, archive, entry, level);
}

/* NOLINTEND(misc-no-recursion) */

struct unpacked
unpack (const struct scan *scan, const char *path)
{
  struct unpacker unpacker = { .scan = scan, .fd = scratch_open () };
  struct archive *archive = new_reader ();
  read_archive (&unpacker, archive,
                archive_read_open_filename (archive, path, BLOCK_SIZE)
                    == ARCHIVE_OK,
                (struct level){ .name = path_base (path) });
  archive_read_free (archive);

  /* libelf may write to what it is given.  */
  struct unpacked *result = &unpacker.result;
  if (result->size
      && (result->bytes = mmap (NULL, result->size, PROT_READ | PROT_WRITE,
                                MAP_PRIVATE | MAP_NORESERVE, unpacker.fd, 0))
             == MAP_FAILED)
    out_of_memory ();
  close (unpacker.fd);
  return *result;
}

Elf *
unpacked_open (const struct unpacked *unpacked,
               const struct unpacked_file *file)
{
  errno = 0;
  Elf *elf = elf_memory (unpacked->bytes + file->offset, file->size);
  if (!elf && errno == ENOMEM)
    out_of_memory ();
  return elf;
}

void
unpacked_release (struct unpacked *unpacked)
{
  if (unpacked->size)
    munmap (unpacked->bytes, unpacked->size);
  for (size_t i = 0; i < unpacked->files.count; i++)
    {
      free (unpacked->files.items[i].path);
      free (unpacked->files.items[i].problem);
    }
  free (unpacked->files.items);
  free (unpacked->problem);
}
