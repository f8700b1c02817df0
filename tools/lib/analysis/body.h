/* The instructions of one function, and what is known of each.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_BODY_H
#define FPENFORCE_BODY_H

#include "analysis/rule.h"
#include "code/function.h"

/* What the frame register holds as an instruction starts.  */
enum frame_state
{
  FRAME_UNREACHED,
  FRAME_INSTALLED, /* This function's record.  */
  FRAME_RELOADED,  /* The caller's value again.  */
  FRAME_INHERITED, /* The caller's value still.  */
  FRAME_PARTIAL,   /* A record without the return address.  */
  FRAME_CLOBBERED  /* Anything else.  */
};

/* Where a part's instructions are in a body.  */
struct decoded_part
{
  const struct function *code;
  size_t first, count;
  size_t first_byte; /* In OWNERS.  */
};

/* One of these serves for function after function, to spare allocation.  */
struct body
{
  const struct binary *binary;
  const struct function *function;
  VECTOR (struct insn) insns; /* Part by part, the entry first.  */
  VECTOR (struct decoded_part) parts;
  /* For each byte, 1 + the index of the instruction that starts there, or 0.
   */
  VECTOR (uint32_t) owners;
  VECTOR (uint32_t) transfers; /* The indexes of jumps, calls and returns.  */
  /* One for each instruction, or none if they were not asked for.  */
  VECTOR (struct unwind_rule) rules;
  size_t label_count;
  regset pushed_early; /* The saves that the floor makes before the record.  */
  bool has_indirect_jump;
  bool has_frame;            /* Some instruction runs with the record.  */
  bool has_frameless_switch; /* An indirect jump leads to code without.  */
  enum cause doubt;          /* Why some code could not be followed.  */
};

/* Empty BODY, for FUNCTION; then fill in its instructions.  */
void body_reset (struct body *body, const struct binary *binary,
                 const struct function *function);
void body_decode (struct body *body);
void body_release (struct body *body);

/* The instruction that holds ADDRESS, or null.  */
struct insn *body_insn_at (const struct body *body, uint64_t address);

/* The instruction that INSN jumps to, or null if that is elsewhere.  */
static inline struct insn *
body_destination (const struct body *body, const struct insn *insn)
{
  return insn->destination ? &body->insns.items[insn->destination - 1] : NULL;
}

/* The first instruction from INSN on that is no NOP, or ends its part.  */
static inline struct insn *
insn_skip_nops (struct insn *insn)
{
  while (insn->op == OP_NOP && !insn->ends_part)
    insn++;
  return insn;
}

/* The first instruction from INSN on that does not simply go to the next, or
   that writes one of STOPS; but no more than MOST further.  */
static inline struct insn *
insn_skip_run (struct insn *insn, int most, regset stops)
{
  while (most-- && insn->flow == FLOW_NEXT && !insn->ends_part
         && !(insn->writes & stops))
    insn++;
  return insn;
}

#endif
