/* Make a sound recording of what perf wrote before it failed.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/salvage.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "perf/format.h"
#include "support/alloc.h"
#include "support/bytes.h"

struct findings
{
  bool has_samples, was_cut;
};

/* The size of the record at AT with the data that follows it, or 0.  */
static uint64_t
extent_at (int fd, uint64_t at, uint32_t *type)
{
  uint8_t start[PERF_RECORD_HEADER_SIZE + 8] = { 0 };
  if (pread (fd, start, sizeof start, (off_t)at) < PERF_RECORD_HEADER_SIZE)
    return 0;
  *type = (uint32_t)read_unsigned (start, 4);
  uint64_t size = read_unsigned (start + 6, 2);
  uint64_t extra = read_unsigned (start + PERF_RECORD_HEADER_SIZE, 4);
  return size < PERF_RECORD_HEADER_SIZE ? 0
         : has_extra_data (*type)       ? size + extra
                                        : size;
}

/* Cut the file after the whole records from AT on, and return their end.  */
static uint64_t
trim (int fd, uint64_t at, struct findings *findings)
{
  uint64_t end = (uint64_t)lseek (fd, 0, SEEK_END);
  uint32_t type;
  for (uint64_t size; (size = extent_at (fd, at, &type)) && at + size <= end;
       at += size)
    findings->has_samples |= type == PERF_RECORD_SAMPLE || is_compressed (type)
                             || type == PERF_RECORD_AUXTRACE;
  findings->was_cut |= at < end && ftruncate (fd, (off_t)at) == 0;
  return at;
}

static void
trim_thread_files (DIR *folder, struct findings *findings)
{
  for (const struct dirent *entry; (entry = readdir (folder));)
    if (is_thread_file (entry->d_name))
      {
        int fd = openat (dirfd (folder), entry->d_name, O_RDWR | O_CLOEXEC);
        trim (fd, 0, findings);
        close (fd);
      }
}

static enum salvage
salvage_file (int fd, DIR *folder, bool perf_failed)
{
  uint8_t header[FILE_HEADER_SIZE] = { 0 };
  ssize_t size = pread (fd, header, sizeof header, 0);
  if (size < FILE_HEADER_SIZE)
    return size < 0 ? SALVAGE_NEEDLESS : SALVAGE_NOTHING;

  struct findings findings = { 0 };
  if (read_word (header + HEADER_OWN_SIZE) == PIPE_HEADER_SIZE)
    {
      if (perf_failed)
        trim (fd, PIPE_HEADER_SIZE, &findings);
      return findings.was_cut ? SALVAGE_DONE : SALVAGE_NEEDLESS;
    }
  if (read_word (header + HEADER_DATA + 8))
    return SALVAGE_NEEDLESS;

  uint64_t start = read_word (header + HEADER_DATA);
  uint64_t length = htole64 (trim (fd, start, &findings) - start);
  if (folder)
    trim_thread_files (folder, &findings);
  if (!findings.has_samples)
    return SALVAGE_NOTHING;
  memcpy (header + HEADER_DATA + 8, &length, sizeof length);
  memset (header + HEADER_FEATURES, 0, FEATURE_COUNT / 8);
  return pwrite (fd, header, sizeof header, 0) == sizeof header
             ? SALVAGE_DONE
             : SALVAGE_NEEDLESS;
}

enum salvage
recording_salvage (const char *path, bool perf_failed)
{
  DIR *folder = opendir (path);
  int fd = folder ? openat (dirfd (folder), "data", O_RDWR | O_CLOEXEC)
                  : open (path, O_RDWR | O_CLOEXEC);
  enum salvage result = salvage_file (fd, folder, perf_failed);
  close (fd);
  if (folder)
    closedir (folder);
  return result;
}
