/* Learn which files a process has mapped, while it lives.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <err.h>
#include <fcntl.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#include "profile.h"

/* The process's root folder, which in a container is not ours.  */
static int root = -1;

/* The clock of the samples.  */
__u64
now (void)
{
  struct timespec time;
  clock_gettime (CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1000000000ULL + time.tv_nsec;
}

Dwfl_Module *
image_at (Dwfl *images, __u64 address)
{
  /* For an address in a gap, libdw may give the image before it.  */
  Dwfl_Module *image = dwfl_addrmodule (images, address);
  Dwarf_Addr start = 0, end = 0;
  dwfl_module_info (image, NULL, &start, &end, NULL, NULL, NULL, NULL);
  return address >= start && address < end ? image : NULL;
}

/* Open each image that SAMPLE is in, and tell whether all are known.  */
static bool
open_images (Dwfl *images, const struct stack_sample *sample)
{
  bool all = true;
  Dwarf_Addr bias;
  for (int i = 0; i < sample->depth; i++)
    {
      Dwfl_Module *image = image_at (images, sample->stack[i]);
      if (image)
        dwfl_module_getelf (image, &bias);
      else
        all = false;
    }
  return all;
}

static void
open_root (pid_t process)
{
  char path[32];
  snprintf (path, sizeof path, "/proc/%d/root", process);
  close (root);
  root = open (path, O_RDONLY);
}

/* After a mere chroot, the kernel gives NAME as we see it.  */
static int
find_elf (Dwfl_Module *image, void **data, const char *name, Dwarf_Addr base,
          char **file, Elf **elf)
{
  char inside[PATH_MAX + 32];
  snprintf (inside, sizeof inside, "/proc/self/fd/%d%s", root, name);
  return dwfl_linux_proc_find_elf (image, data,
                                   access (inside, F_OK) == 0 ? inside : name,
                                   base, file, elf);
}

/* The result stays valid when the process ends or starts another program.  */
Dwfl *
images_for (pid_t process, const struct stack_sample *sample)
{
  static const Dwfl_Callbacks callbacks
      = { .find_elf = find_elf,
          .find_debuginfo = dwfl_standard_find_debuginfo };
  static Dwfl *images;
  static __u64 program, last_read;
  if (!images || sample->program > program)
    {
      images = dwfl_begin (&callbacks);
      if (!images)
        errx (1, "%s", dwfl_errmsg (-1));
      program = sample->program;
      last_read = 0;
      open_root (process);
    }

  if (!open_images (images, sample) && sample->nanoseconds > last_read)
    {
      last_read = now ();
      dwfl_report_begin_add (images);
      dwfl_linux_proc_report (images, process);
      dwfl_report_end (images, NULL, NULL);
      open_images (images, sample);
    }
  return images;
}
