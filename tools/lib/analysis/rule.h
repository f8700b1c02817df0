/* Where the return address and the caller's frame register are.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_RULE_H
#define FPENFORCE_ANALYSIS_RULE_H

#include <stdint.h>

/* What a walk along the frame register makes of an instruction.  */
enum unwind_kind
{
  UNWIND_UNKNOWN,   /* Nothing can be said.  */
  UNWIND_INSIDE,    /* It finds this function's record.  */
  UNWIND_OUTSIDE,   /* It finds the caller's, and so skips the caller.  */
  UNWIND_CLOBBERED, /* It finds no whole record.  */
  UNWIND_OUTERMOST  /* The entry point of a program has no caller.  */
};

enum unwind_where
{
  SLOT_UNKNOWN,
  SLOT_REGISTER, /* The value is in REG.  */
  SLOT_MEMORY    /* It is the word at REG + OFFSET.  */
};

struct unwind_slot
{
  uint8_t where; /* An enum unwind_where.  */
  uint8_t reg;   /* As struct arch numbers them.  */
  int32_t offset;
};

/* It holds as the instruction starts.  Inside the frame, both slots are those
   of the record.  Otherwise they count from the stack pointer where they can.
 */
struct unwind_rule
{
  enum unwind_kind kind;
  struct unwind_slot return_address, callers_fp;
};

#endif
