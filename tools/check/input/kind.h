/* Tell what a file is by its first bytes, or by its name.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_KIND_H
#define FPENFORCE_INPUT_KIND_H

#include <stdbool.h>
#include <stddef.h>

/* A file or a part of one, in memory.  libelf may write to it.  */
struct slice
{
  char *start;
  size_t size;
};

enum kind
{
  KIND_OTHER,
  KIND_ELF,
  KIND_APPIMAGE,
  KIND_LIBRARY,
  KIND_THIN,
  KIND_DEB,
  KIND_RPM,
  KIND_ZSTD,
  KIND_CPIO,
  KIND_PACKED,   /* In another way that libarchive may know.  */
  KIND_BYTECODE, /* A compiler's, for the linker to finish.  */
  KIND_KERNEL,
  KIND_CLOSED /* It may hold code, but is never opened.  */
};

struct file_type
{
  enum kind kind;
  const char *name; /* For messages; null if it needs none.  */
};

enum
{
  HEAD_SIZE = 1 << 16 /* No more of a file is looked at.  */
};

struct file_type identify (struct slice file);

static inline bool
kind_is_binary (enum kind kind)
{
  return kind >= KIND_ELF && kind <= KIND_THIN;
}

static inline bool
kind_is_packed (enum kind kind)
{
  return kind >= KIND_DEB && kind <= KIND_PACKED;
}

/* The length of the ending of NAME that says it is a package, or 0.  */
size_t package_ending (const char *name);

/* Take SIZE bytes off the front of FROM; null if it has not so many.  */
static inline char *
slice_take (struct slice *from, size_t size)
{
  if (size > from->size)
    return NULL;
  from->start += size;
  from->size -= size;
  return from->start - size;
}

static inline void
slice_skip_zeros (struct slice *from)
{
  while (from->size && *from->start == 0)
    slice_take (from, 1);
}

#endif
