/* Read an RPM's header, for the files that its payload only numbers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* In format 6, and in any package with a file of 4 GiB, the payload has no
   names or sizes.  libarchive does not read that.  */

#include "input/rpm.h"

#include <string.h>
#include <sys/stat.h>

enum
{
  LEAD_SIZE = 96,
  /* A header opens with one entry of counts.  Each other entry is a tag, a
     type, an offset in the data, and a count.  */
  ENTRY_SIZE = 16,
  TAG_MODES = 1030,
  TAG_FLAGS = 1037,
  TAG_DEVICES = 1095,
  TAG_INODES = 1096,
  TAG_FOLDER_INDEXES = 1116,
  TAG_NAMES = 1117,
  TAG_FOLDERS = 1118,
  TAG_LONG_SIZES = 5008,
  FLAG_GHOST = 1 << 6
};

struct header
{
  struct slice entries, data;
  bool is_damaged;
};

typedef VECTOR (const char *) string_list;

/* The big-endian number of SIZE bytes that FROM opens with.  */
static uint64_t
take_number (struct header *header, struct slice *from, size_t size)
{
  const uint8_t *bytes = (const uint8_t *)slice_take (from, size);
  header->is_damaged |= !bytes;
  uint64_t value = 0;
  for (size_t i = 0; bytes && i < size; i++)
    value = value << 8 | bytes[i];
  return value;
}

static bool
take_header (struct slice *from, struct header *header)
{
  uint64_t magic = take_number (header, from, 8) >> 40,
           entries = take_number (header, from, 4) * ENTRY_SIZE,
           data = take_number (header, from, 4);
  if (magic != 0x8eade8 || header->is_damaged || entries + data > from->size)
    return false;
  header->entries = (struct slice){ slice_take (from, entries), entries };
  header->data = (struct slice){ slice_take (from, data), data };
  return true;
}

/* The data from the values of TAG on, and their *COUNT; or nothing.  */
static struct slice
find_tag (struct header *header, uint32_t tag, size_t *count)
{
  for (struct slice entries = header->entries; entries.size;)
    {
      uint64_t found = take_number (header, &entries, 8) >> 32;
      struct slice values = header->data;
      bool is_there = slice_take (&values, take_number (header, &entries, 4));
      *count = take_number (header, &entries, 4);
      if (found == tag && is_there)
        return values;
    }
  *count = 0;
  return (struct slice){ header->data.start, 0 };
}

static string_list
read_strings (struct header *header, uint32_t tag)
{
  string_list strings = { 0 };
  size_t count;
  struct slice values = find_tag (header, tag, &count);
  for (const char *end;
       strings.count < count && (end = memchr (values.start, 0, values.size));)
    *PUSH (strings) = slice_take (&values, (size_t)(end - values.start) + 1);
  header->is_damaged |= strings.count < count;
  return strings;
}

struct link
{
  uint64_t inode; /* With its device.  */
  size_t index;
};

static int
compare_links (const void *left, const void *right)
{
  const struct link *a = left, *b = right;
  return a->inode != b->inode ? COMPARE (a->inode, b->inode)
                              : COMPARE (a->index, b->index);
}

/* Of the names that a file has, only the last comes with the contents.  */
static void
empty_hard_links (struct header *header, rpm_file_list *files)
{
  size_t count;
  struct slice flags = find_tag (header, TAG_FLAGS, &count),
               devices = find_tag (header, TAG_DEVICES, &count),
               inodes = find_tag (header, TAG_INODES, &count);
  VECTOR (struct link) links = { 0 };
  for (size_t i = 0; i < files->count && inodes.size; i++)
    {
      uint64_t device = take_number (header, &devices, 4),
               inode = take_number (header, &inodes, 4);
      if (!(take_number (header, &flags, 4) & FLAG_GHOST) && inode
          && files->items[i].is_regular)
        *PUSH (links) = (struct link){ device << 32 | inode, i };
    }
  SORT (links, compare_links);
  for (size_t i = 1; i < links.count; i++)
    if (links.items[i - 1].inode == links.items[i].inode)
      files->items[links.items[i - 1].index].size = 0;
  free (links.items);
}

static void
list_files (struct header *header, struct slice sizes, rpm_file_list *files)
{
  size_t count;
  struct slice modes = find_tag (header, TAG_MODES, &count),
               indexes = find_tag (header, TAG_FOLDER_INDEXES, &count);
  string_list folders = read_strings (header, TAG_FOLDERS),
              names = read_strings (header, TAG_NAMES);
  for (size_t i = 0; i < names.count && !header->is_damaged; i++)
    {
      uint64_t mode = take_number (header, &modes, 2),
               size = take_number (header, &sizes, 8),
               folder = take_number (header, &indexes, 4);
      if (folder >= folders.count)
        header->is_damaged = true;
      else
        *PUSH (*files)
            = (struct rpm_file){ folders.items[folder], names.items[i],
                                 S_ISREG (mode) || S_ISLNK (mode) ? size : 0,
                                 S_ISREG (mode) };
    }
  free (folders.items);
  free (names.items);
  empty_hard_links (header, files);
}

bool
rpm_take_headers (struct slice *package, rpm_file_list *files)
{
  /* The first header holds the signatures, and is padded.  */
  struct header header = { 0 };
  if (!slice_take (package, LEAD_SIZE) || !take_header (package, &header)
      || !slice_take (package, -header.data.size % 8)
      || !take_header (package, &header))
    return false;
  slice_skip_zeros (package);
  size_t count;
  struct slice sizes = find_tag (&header, TAG_LONG_SIZES, &count);
  if (count)
    list_files (&header, sizes, files);
  return !header.is_damaged;
}
