/* A report for examples/ebpf that judges each sample's caller by the unwind
   tables, and prints the counts as JSON.  Standard error gets each miss.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile.h"
#include "witness.h"

_Static_assert(sizeof (struct witness) <= STACK_WORDS * sizeof (__u64),
               "a sample has no room for the witness");

enum
{
  DWARF_RBP = 6,
  DWARF_RSP = 7,
  DWARF_RIP = 16,
  MOST_TIMES = 1 << 20
};

/* The return address of a sample's function, and where that is kept.  */
struct truth
{
  Dwarf_Addr caller, slot;
};

static struct counts
{
  unsigned long all, cut, plain, mended, unjudged, added_falsely;
} running, leaving;

static __u64 times[TIMED_KINDS][MOST_TIMES];
static size_t timed[TIMED_KINDS];

static const struct witness *witness;

static pid_t
next_thread (Dwfl *images, void *unused, void **thread)
{
  (void)images;
  (void)unused;
  bool first = !*thread;
  *thread = &witness;
  return first;
}

static bool
read_word (Dwfl *images, Dwarf_Addr address, Dwarf_Word *word, void *unused)
{
  (void)images;
  (void)unused;
  if (address - witness->fp < sizeof witness->record)
    *word = witness->record[(address - witness->fp) / sizeof *word];
  else if (address - witness->sp < sizeof witness->top)
    *word = witness->top[(address - witness->sp) / sizeof *word];
  else
    return false;
  return true;
}

static bool
set_registers (Dwfl_Thread *thread, void *unused)
{
  (void)unused;
  Dwarf_Word frame[] = { witness->fp, witness->sp }, pc = witness->pc;
  return dwfl_thread_state_registers (thread, DWARF_RBP, 2, frame)
         && dwfl_thread_state_registers (thread, DWARF_RIP, 1, &pc);
}

static int
take_second_frame (Dwfl_Frame *frame, void *result)
{
  struct truth *truth = result;
  Dwarf_Word sp;
  if (dwfl_frame_reg (frame, DWARF_RSP, &sp) != 0)
    return DWARF_CB_ABORT;
  if (sp == witness->sp)
    return DWARF_CB_OK;
  truth->slot = sp - sizeof sp;
  dwfl_frame_pc (frame, &truth->caller, NULL);
  return DWARF_CB_ABORT;
}

/* The caller is 0 if the tables do not tell.  */
static struct truth
find_truth (Dwfl *images)
{
  static const Dwfl_Thread_Callbacks callbacks
      = { .next_thread = next_thread,
          .memory_read = read_word,
          .set_initial_registers = set_registers };
  struct truth truth = { 0, 0 };
  Dwfl_Module *image = image_at (images, witness->pc);
  Dwarf_Addr bias;
  Dwarf_Frame *row;
  /* Without a row, libdw would guess from the frame register.  */
  Dwarf_CFI *table = dwfl_module_eh_cfi (image, &bias);
  if (!table || dwarf_cfi_addrframe (table, witness->pc - bias, &row) != 0)
    return truth;
  free (row);

  if (dwfl_pid (images) < 0
      && !dwfl_attach_state (images, NULL, 1, &callbacks, NULL))
    errx (1, "%s", dwfl_errmsg (-1));
  dwfl_getthread_frames (images, 1, take_second_frame, &truth);
  return truth;
}

static const char *
name_at (Dwfl *images, __u64 address)
{
  const char *name
      = dwfl_module_addrname (image_at (images, address), address);
  return name ? name : "?";
}

/* Whether the kernel's walk ends before the function that calls main.  */
static bool
is_cut (Dwfl *images)
{
  static __u64 root;
  __s64 depth = witness->plain_size / (__s64)sizeof root;
  for (__s64 i = 1; i < depth; i++)
    {
      if (!root
          && strcmp (name_at (images, witness->plain[i - 1]), "main") == 0)
        root = witness->plain[i];
      if (root && witness->plain[i] == root)
        return false;
    }
  return true;
}

static void
judge (Dwfl *images, struct counts *counts)
{
  struct truth truth = find_truth (images);
  /* Under recursion the address alone would pass one that is lost or doubled.
     A frame that is realigned has its record further down.  */
  bool framed = witness->fp >= witness->sp && witness->fp < truth.slot
                && witness->plain[1] == truth.caller;
  bool added = witness->mended_size > witness->plain_size;
  bool right
      = truth.caller && added != framed && witness->mended[1] == truth.caller;
  bool added_falsely = truth.caller && added && !right, cut = is_cut (images);

  counts->all++;
  counts->added_falsely += added_falsely;
  counts->cut += cut;
  counts->plain += !cut && framed;
  counts->mended += !cut && right;
  counts->unjudged += !cut && !truth.caller;
  if (added_falsely || (!cut && !right))
    fprintf (stderr, "%s in %s at %#llx, %lld bytes down\n",
             added_falsely  ? "false"
             : truth.caller ? "lost"
                            : "unjudged",
             name_at (images, witness->pc), witness->pc,
             truth.caller ? truth.slot - witness->sp : 0);
}

void
report_add (Dwfl *images, const struct stack_sample *sample, __u64 period)
{
  (void)period;
  if (sample->depth == 0)
    return;
  witness = (const struct witness *)sample->stack;
  judge (images, sample->kind == SAMPLE_RUNS ? &running : &leaving);
  if (sample->kind == SAMPLE_RUNS && timed[witness->timed] < MOST_TIMES)
    times[witness->timed][timed[witness->timed]++] = witness->nanoseconds;
}

static int
compare_times (const void *left, const void *right)
{
  const __u64 *a = left, *b = right;
  return (*a > *b) - (*a < *b);
}

/* The mean of all but the slowest hundredth, which were interrupted.  */
static double
usual_time (int kind)
{
  size_t count = timed[kind] - timed[kind] / 100;
  double sum = 0;
  qsort (times[kind], timed[kind], sizeof **times, compare_times);
  for (size_t i = 0; i < count; i++)
    sum += (double)times[kind][i];
  return count ? sum / (double)count : 0;
}

static void
print_counts (const char *name, struct counts counts)
{
  printf ("\"%s\": {\"all\": %lu, \"cut\": %lu, \"plain\": %lu, "
          "\"mended\": %lu, \"unjudged\": %lu, \"false\": %lu}, ",
          name, counts.all, counts.cut, counts.plain, counts.mended,
          counts.unjudged, counts.added_falsely);
}

void
report_print (void)
{
  double clock = usual_time (TIMED_NOTHING);
  putchar ('{');
  print_counts ("on", running);
  print_counts ("off", leaving);
  printf ("\"nanoseconds\": {\"plain\": %.0f, \"mended\": %.0f}}\n",
          usual_time (TIMED_PLAIN) - clock, usual_time (TIMED_MENDED) - clock);
}
