/* Probe this process with contexts.bpf.c, and print the stacks that it takes.
   Usage: contexts [PROGRAM-32], which makes the system call 1234.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <bpf/libbpf.h>
#include <dlfcn.h>
#include <err.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "contexts.skel.h"

#define OWN __attribute__ ((noipa))

static struct contexts *probes;
static volatile int sink;

OWN __attribute__ ((optimize ("omit-frame-pointer"))) void
frameless (int unused)
{
  sink += unused;
}

OWN void
framed (int unused)
{
  frameless (unused);
  sink++;
}

/* The stack that is kept has two calls from the same place.  */
OWN void
recursive (int depth)
{
  if (depth == 1)
    probes->bss->plain_size = 0;
  if (depth)
    recursive (depth - 1);
  sink++;
}

OWN void
asks_kernel (int unused)
{
  sink += getppid () + unused;
}

OWN void
sleeps (int unused)
{
  probes->bss->asleep = 1;
  while (!probes->bss->plain_size)
    sink += poll (NULL, 0, 1) + unused;
  probes->bss->asleep = 0;
}

OWN void
outer (void (*function) (int))
{
  probes->bss->plain_size = 0;
  function (2);
  sink++;
}

static void
mark (pid_t thread)
{
  int pidfd = (int)syscall (SYS_pidfd_open, thread, 0);
  if (bpf_map__update_elem (probes->maps.marks, &pidfd, sizeof pidfd, &pidfd,
                            sizeof pidfd, BPF_ANY))
    err (1, "cannot mark a process");
}

/* The names up to outer, and what is amiss with the rest of the buffer.  */
static void
print_stack (const char *title)
{
  struct contexts__bss *taken = probes->bss;
  size_t depth = taken->mended_size > 0 ? taken->mended_size / 8 : 0;
  printf ("%s:", title);
  for (size_t i = 0; i < depth; i++)
    {
      Dl_info place = { 0 };
      dladdr ((void *)taken->mended[i], &place);
      printf (" %s", place.dli_sname ? place.dli_sname : "?");
      if (place.dli_saddr == (void *)outer)
        break;
    }
  for (size_t i = depth; i < 16; i++)
    if (taken->mended[i] != (i < taken->room / 8 ? 0 : ~0ULL))
      printf (" (word %zu is spoiled)", i);
  putchar ('\n');
}

static void
probe (const char *name, void (*function) (int))
{
  LIBBPF_OPTS (bpf_uprobe_opts, options, .func_name = name);
  struct bpf_link *link = bpf_program__attach_uprobe_opts (
      probes->progs.at_uprobe, 0, "/proc/self/exe", 0, &options);
  if (!link)
    {
      printf ("%s: no uprobe\n", name);
      return;
    }
  outer (function);
  bpf_link__destroy (link);
  print_stack (name);
}

static void
probe_32_bits (const char *program)
{
  probes->bss->system_call = 1234;
  probes->bss->plain_size = 0;
  pid_t child = fork ();
  if (child == 0)
    {
      mark (getpid ());
      _exit (execl (program, program, NULL));
    }
  waitpid (child, NULL, 0);
  struct contexts__bss *taken = probes->bss;
  bool same = taken->plain_size == taken->mended_size
              && memcmp (taken->plain, taken->mended, taken->room) == 0;
  printf ("32 bits: %s\n", taken->plain_size <= 0 ? "did not run"
                           : same                 ? "left alone"
                                                  : "changed");
}

int
main (int argc, char **argv)
{
  if (!(probes = contexts__open_and_load ()))
    err (1, "cannot load");
  mark (getpid ());
  probes->bss->system_call = SYS_getppid;
  probes->bss->room = sizeof probes->bss->plain;

  probe ("framed", framed);
  probe ("frameless", frameless);
  probe ("recursive", recursive);

  if (!bpf_program__attach (probes->progs.at_system_call)
      || !bpf_program__attach (probes->progs.at_switch))
    err (1, "cannot attach");
  outer (sleeps);
  print_stack ("switch");
  for (int words = 1; words <= 16; words *= 2)
    {
      char title[32];
      sprintf (title, "room for %d", words);
      probes->bss->room = 8 * words;
      outer (asks_kernel);
      print_stack (title);
    }
  if (argc > 1)
    probe_32_bits (argv[1]);
  return 0;
}
