/* Go through the files of an archive, or read a compressed file.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/extractor.h"

#include <archive_entry.h>
#include <errno.h>
#include <string.h>
#include <zstd_errors.h>

#include "support/message.h"

enum
{
  BLOCK_SIZE = HEAD_SIZE
};

static bool
fail (struct extractor *extractor, const char *problem)
{
  if (archive_errno (extractor->archive) == ENOMEM)
    out_of_memory ();
  if (!problem)
    problem = archive_error_string (extractor->archive);
  if (!extractor->problem)
    extractor->problem = xstrdup (problem ? problem : "it ends too early");
  return false;
}

/* libarchive's own filter refuses the windows of zstd --long.  */
static la_ssize_t
read_zstd (struct archive *archive, void *context, const void **block)
{
  struct extractor *extractor = context;
  ZSTD_outBuffer out = { extractor->zstd_buffer, BLOCK_SIZE, 0 };
  *block = out.dst;
  while (out.pos == 0 && (extractor->input.size || extractor->is_in_frame))
    {
      ZSTD_inBuffer in = { extractor->input.start, extractor->input.size, 0 };
      size_t result = ZSTD_decompressStream (extractor->zstd, &out, &in);
      if (ZSTD_getErrorCode (result) == ZSTD_error_memory_allocation)
        out_of_memory ();
      if (ZSTD_isError (result) || in.size + out.pos == 0)
        {
          archive_set_error (archive, EILSEQ, "zstd: %s",
                             ZSTD_isError (result) ? ZSTD_getErrorName (result)
                                                   : "it ends too early");
          fail (extractor, NULL);
          return -1;
        }
      slice_take (&extractor->input, in.pos);
      extractor->is_in_frame = result != 0;
    }
  return (la_ssize_t)out.pos;
}

static void
open_input (struct extractor *extractor)
{
  struct archive *archive = extractor->archive;
  int status;
  if (identify (extractor->input).kind == KIND_ZSTD)
    {
      if (!(extractor->zstd = ZSTD_createDCtx ()))
        out_of_memory ();
      ZSTD_DCtx_setParameter (
          extractor->zstd, ZSTD_d_windowLogMax,
          ZSTD_dParam_getBounds (ZSTD_d_windowLogMax).upperBound);
      extractor->zstd_buffer = xcalloc (BLOCK_SIZE, 1);
      status = archive_read_open (archive, extractor, NULL, read_zstd, NULL);
    }
  else
    status = archive_read_open_memory (archive, extractor->input.start,
                                       extractor->input.size);
  if (status != ARCHIVE_OK)
    fail (extractor, NULL);
}

static void
start_archive (struct extractor *extractor)
{
  /* These filters need no outside program, as some others would.  */
  static int (*const supports[]) (struct archive *) = {
    archive_read_support_filter_bzip2, archive_read_support_filter_gzip,
    archive_read_support_filter_lz4,   archive_read_support_filter_lzip,
    archive_read_support_filter_lzma,  archive_read_support_filter_xz,
    archive_read_support_format_raw,   archive_read_support_format_tar,
    archive_read_support_format_zip,
  };
  if (!(extractor->archive = archive_read_new ()))
    out_of_memory ();
  for (size_t i = 0; i < ARRAY_SIZE (supports); i++)
    if (supports[i](extractor->archive) == ARCHIVE_FATAL)
      out_of_memory ();
  /* Any other cpio archive is decompressed first, to see what follows it.  */
  if (extractor->kind == KIND_CPIO || extractor->kind == KIND_RPM)
    archive_read_support_format_cpio (extractor->archive);
}

struct extractor *
extractor_open (struct slice file)
{
  struct extractor *extractor = xcalloc (1, sizeof *extractor);
  *extractor = (struct extractor){ .input = file,
                                   .kind = identify (file).kind,
                                   .buffer = xcalloc (BLOCK_SIZE, 1) };
  start_archive (extractor);
  if (extractor->kind == KIND_RPM
      && !rpm_take_headers (&extractor->input, &extractor->rpm_files))
    fail (extractor, "its header is damaged");
  else
    open_input (extractor);
  return extractor;
}

void
extractor_close (struct extractor *extractor)
{
  archive_read_free (extractor->archive);
  ZSTD_freeDCtx (extractor->zstd);
  free (extractor->rpm_files.items);
  free (extractor->zstd_buffer);
  free (extractor->buffer);
  free (extractor->problem);
  free (extractor->name);
  free (extractor);
}

static la_ssize_t
read_block (struct extractor *extractor)
{
  size_t wanted = MIN (extractor->unread, BLOCK_SIZE);
  la_ssize_t size = wanted ? archive_read_data (extractor->archive,
                                                extractor->buffer, wanted)
                           : 0;
  extractor->block
      = (struct slice){ extractor->buffer, (size_t)MAX (size, 0) };
  extractor->unread -= extractor->block.size;
  return extractor->is_numbered && extractor->block.size < wanted
             ? ARCHIVE_FATAL
             : size;
}

bool
extractor_read (struct extractor *extractor)
{
  la_ssize_t size = read_block (extractor);
  return size < 0 ? fail (extractor, NULL) : size > 0;
}

/* Each file follows "07070X" and its number in eight digits.  Both are padded
   to four bytes, and an ordinary cpio header ends the list.  */
static bool
next_numbered (struct extractor *extractor)
{
  enum
  {
    MAGIC_SIZE = 6,
    HEADER_SIZE = 16
  };
  while (extractor_read (extractor))
    continue;
  size_t padding = -extractor->size % 4;
  extractor->unread = padding + HEADER_SIZE;
  if (extractor->problem || !extractor_read (extractor))
    return false;
  char *header = extractor->block.start + padding;
  if (memcmp (header, "070701", MAGIC_SIZE) == 0)
    return false;
  header[MAGIC_SIZE + 8] = '\0';
  size_t index = strtoul (header + MAGIC_SIZE, NULL, 16);
  if (memcmp (header, "07070X", MAGIC_SIZE) != 0
      || index >= extractor->rpm_files.count)
    return fail (extractor, "its payload does not fit its header");

  const struct rpm_file *file = &extractor->rpm_files.items[index];
  extractor->name
      = xasprintf (".%s%s", *file->folder ? file->folder : "/", file->name);
  extractor->unread = extractor->size = file->size;
  extractor->is_regular = file->is_regular;
  return extractor_read (extractor) || !extractor->problem;
}

/* An initramfs is several cpio archives in a row.  The last is often
   compressed, and is then read as one more file.  */
static bool
reopen_after_cpio (struct extractor *extractor)
{
  if (extractor->kind != KIND_CPIO || extractor->is_single)
    return false;
  slice_take (&extractor->input,
              (size_t)archive_filter_bytes (extractor->archive, 0));
  slice_skip_zeros (&extractor->input);
  extractor->kind = identify (extractor->input).kind;
  if (!kind_is_packed (extractor->kind))
    return false;
  archive_read_free (extractor->archive);
  start_archive (extractor);
  open_input (extractor);
  return !extractor->problem;
}

static bool
start_entry (struct extractor *extractor, struct archive_entry *entry)
{
  struct archive *archive = extractor->archive;
  extractor->is_single = archive_format (archive) == ARCHIVE_FORMAT_RAW;
  extractor->is_plain
      = extractor->is_single && !extractor->zstd && extractor->kind != KIND_RPM
        && archive_filter_code (archive, 0) == ARCHIVE_FILTER_NONE;
  if (extractor->is_single && extractor->kind == KIND_RPM)
    {
      extractor->is_single = false;
      extractor->is_numbered = true;
      return next_numbered (extractor);
    }

  const char *name = archive_entry_pathname (entry);
  extractor->name = xstrdup (name ? name : "?");
  extractor->size = (uint64_t)MAX (archive_entry_size (entry), 0);
  extractor->is_regular = archive_entry_filetype (entry) == AE_IFREG;
  extractor->unread = extractor->is_regular ? UINT64_MAX : 0;
  la_ssize_t size = read_block (extractor);
  /* A zip file may be encrypted, or compressed in a rare way.  */
  if (size == ARCHIVE_FAILED
      && (archive_entry_is_encrypted (entry)
          || archive_errno (archive) == EILSEQ))
    extractor->obstacle = archive_error_string (archive);
  return size >= 0 || extractor->obstacle || fail (extractor, NULL);
}

bool
extractor_next (struct extractor *extractor)
{
  free (extractor->name);
  extractor->name = NULL;
  extractor->obstacle = NULL;
  if (extractor->problem || extractor->is_single)
    return false;
  if (extractor->is_numbered)
    return next_numbered (extractor);

  struct archive_entry *entry;
  int status;
  while ((status = archive_read_next_header (extractor->archive, &entry))
         == ARCHIVE_EOF)
    if (!reopen_after_cpio (extractor))
      return false;
  /* A warning is about a name's character set.  */
  return status == ARCHIVE_OK || status == ARCHIVE_WARN
             ? start_entry (extractor, entry)
             : fail (extractor, NULL);
}
