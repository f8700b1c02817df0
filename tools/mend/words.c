/* Read missing callers from a sample's copy of the top of the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "words.h"

/* Take the return address from *STACK, and leave what the caller has.  */
static bool
pop_return_address (const struct arch *arch, struct unwind_slot slot,
                    struct span *stack, uint64_t *address)
{
  uint64_t size = (uint64_t)arch->word, end = (uint64_t)slot.offset + size;
  if (slot.where != SLOT_MEMORY || slot.reg != arch->sp || slot.offset < 0
      || end > stack->size)
    return false;
  *address = read_unsigned (stack->bytes + slot.offset, size);
  *stack = (struct span){ stack->bytes + end, stack->size - end };
  return true;
}

bool
read_callers (struct graph *graph, struct view view,
              const struct sample *sample, struct location top, bool is_cut,
              address_list *callers)
{
  struct span stack = sample->stack;
  struct unwind_rule rule = rule_at (top);
  uint64_t address;
  while (pop_return_address (top.image->binary.arch, rule.return_address,
                             &stack, &address))
    {
      struct return_point point = return_point_at (graph, view, address);
      if (point.kind == RETURN_FALSE)
        return false;
      /* Code may make a record in a way that the analysis cannot follow.  */
      bool is_clobbered = rule.kind == UNWIND_CLOBBERED;
      if (is_clobbered && !is_cut && address == chain_entry (sample->user, 1))
        return true;

      *PUSH (*callers) = address;
      if (point.kind != RETURN_FROM_CALL || (is_clobbered && is_cut))
        return true;
      rule = rule_at (point.location);
      if (rule.kind != UNWIND_OUTSIDE
          && (rule.kind != UNWIND_CLOBBERED || is_cut))
        return true;
    }
  return false;
}
