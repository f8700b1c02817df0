/* From a recording that has stack words, make the one that a plain perf record
   -g would have made, and the same with each sample's true caller.
   SPDX-License-Identifier: GPL-3.0-or-later

   fpenforce-mend is judged against this.  They share the reading and writing
   of files, but no analysis: that program reads instructions, and this one
   believes the unwind tables, as libdw reads them.  For x86-64.  */

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <stdlib.h>

#include "perf/images.h"
#include "perf/writer.h"
#include "support/message.h"

const char program_name[] = "true-stacks";

enum
{
  RBP = 6,
  RSP = 7,
  RIP = 16,
  WORD = 8,
  MAX_OPERATIONS = 16,
  /* The caller of a sample of which the tables and the words say nothing.  */
  NO_TRUTH = 0xdead
};

/* Where the return address is: one of these, or its offset from %rsp.  */
enum
{
  IN_FRAME_RECORD = -1,
  NOT_TOLD = -2
};

static bool
apply (uint8_t operation, int64_t *left, int64_t right)
{
  switch (operation)
    {
    case DW_OP_and:
      *left &= right;
      return true;
    case DW_OP_ge:
      *left = *left >= right;
      return true;
    case DW_OP_shl:
      *left <<= right;
      return true;
    case DW_OP_plus:
      *left += right;
      return true;
    default:
      return false;
    }
}

/* The linker's expression for the CFA in a PLT, with %rsp taken as 0.  */
static int64_t
evaluate (const Dwarf_Op *cfa, size_t count, uint64_t address)
{
  int64_t operands[MAX_OPERATIONS];
  size_t depth = 0;
  if (count > MAX_OPERATIONS)
    return NOT_TOLD;
  for (const Dwarf_Op *op = cfa; op < cfa + count; op++)
    if (op->atom >= DW_OP_lit0 && op->atom <= DW_OP_lit31)
      operands[depth++] = op->atom - DW_OP_lit0;
    else if (op->atom == DW_OP_breg0 + RSP)
      operands[depth++] = (int64_t)op->number;
    else if (op->atom == DW_OP_breg0 + RIP)
      operands[depth++] = (int64_t)(op->number + address);
    else if (depth >= 2
             && apply (op->atom, &operands[depth - 2], operands[depth - 1]))
      depth--;
    else
      return NOT_TOLD;
  return depth == 1 ? operands[0] - WORD : NOT_TOLD;
}

static bool
returns_from_below_cfa (Dwarf_Frame *frame)
{
  Dwarf_Op room[3];
  Dwarf_Op *ops;
  size_t count;
  return dwarf_frame_register (frame, RIP, room, &ops, &count) == 0
         && count == 2 && ops[0].atom == DW_OP_call_frame_cfa
         && ops[1].number == (Dwarf_Word)-WORD;
}

static int64_t
place_in_frame (Dwarf_Frame *frame, uint64_t address)
{
  Dwarf_Op *cfa;
  size_t count;
  if (!returns_from_below_cfa (frame)
      || dwarf_frame_cfa (frame, &cfa, &count) != 0 || count == 0)
    return NOT_TOLD;
  /* A realigned frame has a copy of the return address in its record.  */
  if (cfa->atom == DW_OP_breg0 + RBP)
    return IN_FRAME_RECORD;
  if (cfa->atom != DW_OP_bregx)
    return evaluate (cfa, count, address);

  int64_t offset = (int64_t)cfa->number2 - WORD;
  if (cfa->number == RBP && offset == WORD)
    return IN_FRAME_RECORD;
  return cfa->number == RSP && offset >= 0 ? offset : NOT_TOLD;
}

static int64_t
place_of_return_address (struct location location)
{
  static VECTOR (void *) tables; /* Each image's Dwarf_CFI.  */
  if (!location.image || location.image->problem)
    return NOT_TOLD;
  while (tables.count <= location.image->index)
    *PUSH (tables) = NULL;
  void **table = &tables.items[location.image->index];
  if (!*table)
    *table = dwarf_getcfi_elf (location.image->binary.elf);

  Dwarf_Frame *frame;
  if (dwarf_cfi_addrframe (*table, location.address, &frame) != 0)
    return NOT_TOLD;
  int64_t place = place_in_frame (frame, location.address);
  free (frame);
  return place;
}

static void
write_truth (struct writer *writer, struct images *images,
             const struct perf_record *item, const struct sample *sample)
{
  struct view view = view_of (images->profile->processes, sample);
  uint64_t ip = chain_entry (sample->user, 0);
  int64_t place = place_of_return_address (locate (images, view, ip));

  uint64_t *chain = xcalloc (sample->user.count + 1, sizeof *chain);
  size_t count = 0;
  chain[count++] = ip;
  if (place >= 0 && (size_t)place + WORD <= sample->stack.size)
    chain[count++] = read_word (sample->stack.bytes + place);
  else if (place != IN_FRAME_RECORD)
    chain[count++] = NO_TRUTH;
  for (size_t i = 1; i < sample->user.count; i++)
    chain[count++] = chain_entry (sample->user, i);
  if (!writer_replace_chain (writer, item, sample, chain, count))
    fatal ("a sample has no room for its caller");
  free (chain);
}

/* IMAGES is null for a copy whose chains stay as they are.  */
static void
write_copy (const char *path, struct profile *profile, struct images *images)
{
  struct writer *writer = writer_open (path, profile->recording, true);
  struct perf_record item;
  struct sample sample;
  profile_start (profile);
  while (profile_next (profile, &item, &sample))
    if (images && sample.event && sample.user.count > 0)
      write_truth (writer, images, &item, &sample);
    else
      writer_copy (writer, &item);
  writer_finish (writer);
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    fatal ("usage: true-stacks RECORDING STOCK-OUTPUT TRUE-OUTPUT");
  elf_version (EV_CURRENT);
  struct profile *profile = profile_open (argv[1], NULL);
  struct images images = { .profile = profile };
  write_copy (argv[2], profile, NULL);
  write_copy (argv[3], profile, &images);
  return EXIT_SUCCESS;
}
