/* Which routines are called from more than one function of a binary.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* To decode a large binary would take longer than all the rest.  So each byte
   that may start a call or a jump is taken for one, which at worst finds a
   caller too many.  */

#include "census.h"

enum
{
  OPCODE_CALL = 0xe8,
  OPCODE_JUMP = 0xe9,
  TRANSFER_SIZE = 5
};

static void
note_transfer (struct graph *graph, struct image *image,
               const struct function *from, uint64_t target)
{
  const struct function *to = function_at (&image->functions, target);
  struct routine *callee
      = to && (to->address == target || to->settled == CAUSE_PLT)
            ? graph_routine_at (graph, image, target)
            : NULL;
  if (!callee || to == from)
    return;
  callee->has_many_callers |= callee->a_caller && callee->a_caller != from;
  callee->a_caller = from;
}

static void
take_census (struct graph *graph, struct image *image)
{
  for (size_t i = 0; i < image->functions.count; i++)
    {
      const struct function *part = &image->functions.items[i];
      for (uint64_t end = TRANSFER_SIZE; end <= part->size; end++)
        {
          const uint8_t *code = function_code (part) + (end - TRANSFER_SIZE);
          if (*code == OPCODE_CALL || *code == OPCODE_JUMP)
            note_transfer (graph, image, part->parent ? part->parent : part,
                           part->address + end
                               + (uint64_t)read_signed (code + 1, 4));
        }
    }
}

bool
is_only_caller (struct graph *graph, const struct routine *caller,
                const struct routine *callee)
{
  void **taken = table_slot (&graph->censuses, caller->image, 0);
  if (!*taken)
    take_census (graph, *taken = caller->image);
  return callee->a_caller && !callee->has_many_callers;
}
