/* Evidence, other than a build ID, that a file here is one that was recorded.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "perf/evidence.h"

#include <fcntl.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/statfs.h>
#include <sys/sysmacros.h>
#include <sys/utsname.h>
#include <unistd.h>

#define MILLISECOND INT64_C (1000000)
#define SECOND (1000 * MILLISECOND)
#define NANOSECONDS(time) ((uint64_t)(time).tv_sec * SECOND + (time).tv_nsec)

static bool
is_from_other_host (const struct recording *recording)
{
  const char *host = recording_text (recording, FEATURE_HOST_NAME);
  struct utsname system;
  return host && uname (&system) == 0 && strcmp (host, system.nodename) != 0;
}

bool
is_from_this_kernel (const struct mapped_files *files,
                     const struct recording *recording)
{
  char notes[1 << 12];
  int fd = open ("/sys/kernel/notes", O_RDONLY | O_CLOEXEC);
  ssize_t size = read (fd, notes, sizeof notes);
  close (fd);
  const struct identity *kernel = &files->kernel;
  if (kernel->build_id_size && size > 0)
    return memmem (notes, (size_t)size, kernel->build_id,
                   kernel->build_id_size);

  const char *release = recording_text (recording, FEATURE_OS_RELEASE);
  struct utsname system;
  return release && uname (&system) == 0
         && strcmp (release, system.release) == 0
         && !is_from_other_host (recording);
}

static bool
is_same_inode (int fd, const struct statx *status, const struct identity *then,
               const struct recording *recording)
{
  /* A linker's new output often gets the number of the old.  */
  long generation = 0;
  ioctl (fd, FS_IOC_GETVERSION, &generation);
  if (then->generation && generation)
    return status->stx_ino == then->inode
           && (uint32_t)generation == (uint32_t)then->generation;
  if (is_from_other_host (recording))
    return false;

  /* These two show another device than the kernel records, and an overlay may
     put the layer in the top bits of the number.  */
  struct statfs system = { 0 };
  fstatfs (fd, &system);
  if ((uint32_t)system.f_type == OVERLAYFS_SUPER_MAGIC)
    return (status->stx_ino ^ then->inode) << 8 == 0;
  return status->stx_ino == then->inode
         && ((uint32_t)system.f_type == BTRFS_SUPER_MAGIC
             || makedev (status->stx_dev_major, status->stx_dev_minor)
                    == then->device);
}

/* An archive may have cut the time to whole seconds.  */
static uint64_t
end_of (const struct recording *recording)
{
  return NANOSECONDS (recording->finished)
         + (recording->finished.tv_nsec ? 0 : SECOND);
}

/* A time of day by which the moment TIME of perf's clock had passed, counted
   back from the end of the recording.  It allows for drift, and for the coarse
   times of files.  */
static uint64_t
by_the_end (uint64_t time, const struct mapped_files *files,
            const struct recording *recording)
{
  uint64_t span = time ? (files->last_time - time) / 100 * 99 : 0;
  return end_of (recording) - span + MIN (span, 20 * MILLISECOND);
}

/* The same, counted from the last boot, as perf's clock is.  This helps with a
   recording that was copied, or comes through a pipe.  */
static uint64_t
by_the_boot (uint64_t time)
{
  struct timespec now, running;
  clock_gettime (CLOCK_MONOTONIC_RAW, &running);
  clock_gettime (CLOCK_REALTIME, &now);
  return NANOSECONDS (now) - NANOSECONDS (running) + time + 100 * MILLISECOND;
}

enum likeness
compare_with_mapped (int fd, const struct mapped_file *file,
                     const struct mapped_files *files,
                     const struct recording *recording)
{
  struct statx status;
  if (!file->identity.inode
      || statx (fd, "", AT_EMPTY_PATH, STATX_BASIC_STATS | STATX_BTIME,
                &status)
             != 0)
    return NOT_COMPARABLE;
  uint64_t written = NANOSECONDS (status.stx_mtime);
  uint64_t changed = NANOSECONDS (status.stx_ctime);
  uint64_t born = status.stx_mask & STATX_BTIME
                      ? NANOSECONDS (status.stx_btime)
                      : changed;
  if (!is_same_inode (fd, &status, &file->identity, recording))
    return is_from_other_host (recording) ? NOT_COMPARABLE
           : born <= end_of (recording)   ? OTHER_OLD_FILE
                                          : OTHER_NEW_FILE;

  /* What was mapped before perf began has no time of its own.  */
  uint64_t time = file->first_time ?: files->first_time;
  uint64_t mapped = by_the_end (time, files, recording);
  if (mapped < written && written <= end_of (recording))
    return WRITTEN_MEANWHILE;
  /* A clock by which the file was mapped before it was made is wrong.  */
  if (time && born <= by_the_boot (time))
    mapped = MIN (mapped, by_the_boot (time));
  /* cp -p sets the first time back.  The second also changes with the number
     of links, and perf's cache makes one.  */
  return written > mapped || (changed > mapped && status.stx_nlink == 1)
             ? WRITTEN_SINCE
             : SAME_FILE;
}
