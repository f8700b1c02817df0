/* From a recording that has all the words of each stack, make three of the
   same samples: as a plain perf record -g would have, with as many words as
   fpenforce-mend record takes by default, and with the true stacks.
   SPDX-License-Identifier: GPL-3.0-or-later

   fpenforce-mend is judged against this.  They share the reading and writing
   of files, but no unwinding: here libdwfl does it all, and the kernel's chain
   is not used.  For x86-64.  */

#include <elfutils/libdwfl.h>
#include <stdlib.h>

#include "../mend/buffers.h"
#include "perf/images.h"
#include "perf/writer.h"
#include "support/message.h"

const char program_name[] = "true-stacks";

/* perf's numbers for the general registers, in the order of DWARF's.  */
static const unsigned general_registers[]
    = { 0, 3, 2, 1, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23 };

enum
{
  RBP = 6,
  RSP = 7,
  RIP = 16,
  WORD = 8,
  MAX_FRAMES = 1000
};

struct unwinder
{
  struct images *images;
  Dwfl *dwfl;
  struct view view; /* For which DWFL was made.  */
  size_t map_count;

  const struct sample *sample;
  Dwarf_Word registers[RIP + 1];
  uint64_t chain[MAX_FRAMES];
  size_t count;
};

static int
find_elf (Dwfl_Module *module, void **image, const char *name, Dwarf_Addr base,
          char **path, Elf **elf)
{
  (void)module, (void)name, (void)base, (void)path;
  *elf = ((struct image *)*image)->binary.elf;
  return -1;
}

static pid_t
next_thread (Dwfl *dwfl, void *unwinder, void **thread)
{
  (void)dwfl;
  *thread = unwinder;
  return 1;
}

static bool
read_memory (Dwfl *dwfl, Dwarf_Addr address, Dwarf_Word *value, void *context)
{
  (void)dwfl;
  const struct unwinder *unwinder = context;
  uint64_t at = address - unwinder->registers[RSP];
  /* In an epilogue the tables still point to what has been popped.  Of those
     registers only this one matters.  */
  if (address < unwinder->registers[RSP])
    *value = unwinder->registers[RBP];
  else if (at + WORD <= unwinder->sample->stack.size)
    *value = read_word (unwinder->sample->stack.bytes + at);
  else
    return false;
  return true;
}

static bool
set_registers (Dwfl_Thread *thread, void *context)
{
  const struct unwinder *unwinder = context;
  return dwfl_thread_state_registers (thread, 0, RIP + 1, unwinder->registers);
}

static bool
count_map (const struct map *map, void *count)
{
  (void)map;
  ++*(size_t *)count;
  return false;
}

static bool
report_map (const struct map *map, void *context)
{
  struct unwinder *unwinder = context;
  struct image *image = image_of (unwinder->images, map->file);
  void **slot;
  if (!image->problem && map_at (unwinder->view, map->start) == map
      && dwfl_module_info (dwfl_report_module (unwinder->dwfl, image->name,
                                               map->start - map->offset,
                                               map->end),
                           &slot, NULL, NULL, NULL, NULL, NULL, NULL))
    *slot = image;
  return false;
}

/* An earlier Dwfl is not ended, as that would close the images.  */
static void
attach (struct unwinder *unwinder, struct view view)
{
  static const Dwfl_Callbacks files
      = { .find_elf = find_elf,
          .find_debuginfo = dwfl_build_id_find_debuginfo };
  static const Dwfl_Thread_Callbacks threads
      = { .next_thread = next_thread,
          .memory_read = read_memory,
          .set_initial_registers = set_registers };
  size_t map_count = 0;
  find_map (view, count_map, &map_count);
  if (view.space == unwinder->view.space && map_count == unwinder->map_count)
    return;
  unwinder->view = view;
  unwinder->map_count = map_count;
  unwinder->dwfl = dwfl_begin (&files);
  find_map (view, report_map, unwinder);
  dwfl_report_end (unwinder->dwfl, NULL, NULL);
  dwfl_attach_state (unwinder->dwfl, NULL, 1, &threads, unwinder);
}

static int
add_frame (Dwfl_Frame *frame, void *context)
{
  struct unwinder *unwinder = context;
  return dwfl_frame_pc (frame, &unwinder->chain[unwinder->count], NULL)
                 && ++unwinder->count < MAX_FRAMES
             ? DWARF_CB_OK
             : DWARF_CB_ABORT;
}

static void
write_truth (struct writer *writer, struct unwinder *unwinder,
             const struct perf_record *item, const struct sample *sample)
{
  attach (unwinder, view_of (unwinder->images->profile->processes, sample));
  unwinder->sample = sample;
  for (size_t i = 0; i < ARRAY_SIZE (general_registers); i++)
    if (!sample_register (sample, general_registers[i],
                          &unwinder->registers[i]))
      fatal ("a sample has no registers");
  unwinder->chain[0] = unwinder->registers[RIP]
      = chain_entry (sample->user, 0);
  unwinder->count = 0;
  dwfl_getthread_frames (unwinder->dwfl, 1, add_frame, unwinder);
  if (!writer_replace_chain (writer, item, sample, unwinder->chain,
                             MAX (unwinder->count, 1)))
    fatal ("a sample has no room for its stack");
}

/* The last word of the field says how much of it is filled.  */
static void
shorten_words (const struct sample *sample, uint64_t size)
{
  if (sample->stack.size > size)
    memcpy ((uint8_t *)sample->stack_field.bytes + sample->stack_field.size
                - WORD,
            &size, WORD);
}

/* With an UNWINDER, give the copy the true stacks.  */
static void
write_copy (const char *path, struct profile *profile, uint64_t stack_size,
            struct unwinder *unwinder)
{
  struct writer *writer
      = writer_open (path, profile->recording,
                     (struct omissions){ .stack_words = stack_size == 0,
                                         .compression = stack_size == 0 });
  struct perf_record item;
  struct sample sample;
  for (profile_start (profile); profile_next (profile, &item, &sample);)
    if (unwinder && sample.user.count > 0)
      write_truth (writer, unwinder, &item, &sample);
    else
      {
        if (stack_size)
          shorten_words (&sample, stack_size);
        writer_copy (writer, &item);
      }
  writer_finish (writer);
}

int
main (int argc, char **argv)
{
  if (argc != 5 && argc != 6)
    fatal ("usage: true-stacks RECORDING STOCK TRUE SHORTENED [STACK-SIZE]");
  elf_version (EV_CURRENT);
  struct profile *profile = profile_open (argv[1], NULL);
  struct images images
      = { .profile = profile, .places = &(struct places){ 0 } };
  write_copy (argv[2], profile, 0, NULL);
  write_copy (argv[3], profile, 0, &(struct unwinder){ .images = &images });
  write_copy (argv[4], profile,
              argv[5] ? strtoull (argv[5], NULL, 0) : FULL_STACK_SIZE, NULL);
  return EXIT_SUCCESS;
}
